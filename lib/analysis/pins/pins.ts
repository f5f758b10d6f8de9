import type { Point } from '../../game/math/point';
import type { Engine, Obstruction } from '../engine';
import { atWorst } from '../exposure/patrol-posts';
import { sightedParts } from '../route/watched-way';
import type { Pin, Scene } from '../scene';
import { anyoneChangesOverTime } from '../time/schedule';
import { obstructionText, placeText } from '../wording';

export interface PinResult {
  name: string;
  /** What the pin asks for, as a sentence. */
  claim: string;
  holds: boolean;
  /** The verdict that settles it. */
  evidence: string;
}

const SAMPLES_PER_PATH = 4000;

/** The first spot in sight along a pin's path, and the first thing that bars the way. */
function followPath(engine: Engine, scene: Scene, pin: Pin): { spot?: Point; obstruction?: Obstruction } {
  const travel = engine.travel(scene);
  const legs = pin.path.map((to, leg): [Point, Point] => [pin.path[leg - 1] ?? pin, to]);
  const length = legs.reduce((sum, leg) => sum + travel.distance(...leg), 0);
  const found: ReturnType<typeof followPath> = {};
  for (const leg of legs) {
    found.obstruction ??= travel.obstruction(...leg);
    const samples = Math.ceil((SAMPLES_PER_PATH * travel.distance(...leg)) / length);
    found.spot ??= sightedParts(engine, scene, travel, ...leg, samples)[0]?.spot;
  }
  return found;
}

/** The scene holds only the predators that the pin is about. */
function checkPin(engine: Engine, scene: Scene, pin: Pin, index: number): PinResult {
  const end = pin.path.at(-1);
  const { spot, obstruction } = end ? followPath(engine, scene, pin) : {};
  const posed = engine.withPlayer(scene, spot ?? pin);
  const { predators } = scene;
  const seer = engine.verdicts(posed).findIndex(({ seen }) => seen);
  const witness = seer >= 0 || predators.length !== 1 || end ? predators[seer] : predators[0];
  const wantsSeen = pin.expect === 'seen';
  const who =
    pin.predator === undefined
      ? wantsSeen
        ? 'Someone must'
        : 'Nobody may'
      : `${predators[0].name} must${wantsSeen ? '' : ' not'}`;
  const where = end
    ? ` on the way from ${placeText(pin)} to ${placeText(end)}`
    : `${pin.hidden ? ' hiding' : ''} at ${placeText(pin)}`;
  const onPatrol = wantsSeen ? ' at some point on patrol' : ' from anywhere on patrol';
  const when = pin.patrolling ? onPatrol : anyoneChangesOverTime(scene) ? ' before the patrols set off' : '';
  const verdict = witness
    ? `${witness.name}${spot ? `, at ${placeText(spot)}` : pin.patrolling ? `, from ${placeText(witness)}` : ''}. ${engine.evaluate({ ...posed, predators: [witness] }).sightlines[0].summary}`
    : 'Nobody sees the player there.';
  return {
    name: pin.name || `Pin ${index + 1}`,
    claim: `${who} see the player${where}${when}.`,
    holds: !obstruction && seer >= 0 === wantsSeen,
    evidence: obstruction ? `The way is barred by ${obstructionText(obstruction)}.` : verdict,
  };
}

/** The clock has no bearing on a pin. */
export function checkPins(engine: Engine, scene: Scene): PinResult[] {
  const names = engine.names(scene);
  return scene.pins.map((pin, index) => {
    const placed = pin.patrolling ? atWorst(engine, engine.withPlayer(scene, pin)) : scene.predators;
    const named = placed.map((predator, at) => ({ ...predator, name: names[at] }));
    return checkPin(
      engine,
      { ...scene, predators: pin.predator === undefined ? named : [named[pin.predator]] },
      pin,
      index,
    );
  });
}
