import type { Point } from '../game/point';
import type { Engine } from './engine';
import type { Pin, Scene } from './scene';
import { sightedParts } from './watched-way';
import { brief } from './wording';

export interface PinResult {
  name: string;
  /** What the pin asks for, as a sentence. */
  claim: string;
  holds: boolean;
  /** The verdict that settles it. */
  evidence: string;
}

const SAMPLES_PER_PATH = 4000;

const placeText = ({ x, z }: Point): string => `(${brief(x, 1)}, ${brief(z, 1)})`;

/** The first spot in sight along a pin's path, and the first thing that bars the way. */
function walkPath(engine: Engine, scene: Scene, pin: Pin): { spot?: Point; obstruction?: string } {
  const watched = pin.predator === undefined ? scene : { ...scene, predators: [scene.predators[pin.predator]] };
  const travel = engine.travel(scene);
  const legs = pin.path.map((to, leg): [Point, Point] => [pin.path[leg - 1] ?? pin, to]);
  const length = legs.reduce((sum, leg) => sum + travel.distance(...leg), 0);
  const found: ReturnType<typeof walkPath> = {};
  for (const leg of legs) {
    found.obstruction ??= travel.obstruction(...leg);
    const samples = Math.ceil((SAMPLES_PER_PATH * travel.distance(...leg)) / length);
    found.spot ??= sightedParts(engine, watched, travel, ...leg, samples)[0]?.spot;
  }
  return found;
}

function checkPin(engine: Engine, scene: Scene, pin: Pin, index: number): PinResult {
  const end = pin.path.at(-1);
  const { spot, obstruction } = end ? walkPath(engine, scene, pin) : {};
  const all = engine.evaluate(engine.withPlayer(scene, spot ?? pin)).sightlines;
  const lines = pin.predator === undefined ? all : [all[pin.predator]];
  const seer = lines.find(({ seen }) => seen);
  const witness = seer ?? (lines.length === 1 && !end ? lines[0] : undefined);
  const wantsSeen = pin.expect === 'seen';
  const who =
    pin.predator === undefined
      ? wantsSeen
        ? 'Someone must'
        : 'Nobody may'
      : `${lines[0].name} must${wantsSeen ? '' : ' not'}`;
  const where = end
    ? ` on the way from ${placeText(pin)} to ${placeText(end)}`
    : `${pin.hidden ? ' hiding' : ''} at ${placeText(pin)}`;
  const verdict = witness
    ? `${witness.name}${spot ? `, at ${placeText(spot)}` : ''}. ${witness.summary}`
    : 'Nobody sees the player there.';
  return {
    name: pin.name || `Pin ${index + 1}`,
    claim: `${who} see the player${where}.`,
    holds: !obstruction && Boolean(seer) === wantsSeen,
    evidence: obstruction ? `The way is barred by ${obstruction}.` : verdict,
  };
}

/** Pins are checked against the predators where they stand, whatever the clock shows. */
export function checkPins(engine: Engine, scene: Scene): PinResult[] {
  return scene.pins.map((pin, index) => checkPin(engine, scene, pin, index));
}
