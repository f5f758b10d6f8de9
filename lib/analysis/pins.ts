import type { Engine } from './engine';
import type { Pin, Scene } from './scene';
import { brief } from './wording';

export interface PinResult {
  name: string;
  /** What the pin asks for, as a sentence. */
  claim: string;
  holds: boolean;
  /** The verdict that settles it. */
  evidence: string;
}

function checkPin(engine: Engine, scene: Scene, pin: Pin, index: number): PinResult {
  const all = engine.evaluate(engine.withPlayer(scene, pin)).sightlines;
  const lines = pin.predator === undefined ? all : [all[pin.predator]];
  const seer = lines.find(({ seen }) => seen);
  const witness = seer ?? (lines.length === 1 ? lines[0] : undefined);
  const wantsSeen = pin.expect === 'seen';
  const who =
    pin.predator === undefined
      ? wantsSeen
        ? 'Someone must'
        : 'Nobody may'
      : `${lines[0].name} must${wantsSeen ? '' : ' not'}`;
  return {
    name: pin.name || `Pin ${index + 1}`,
    claim: `${who} see the player${pin.hidden ? ' hiding' : ''} at (${brief(pin.x, 1)}, ${brief(pin.z, 1)}).`,
    holds: Boolean(seer) === wantsSeen,
    evidence: witness ? `${witness.name}. ${witness.summary}` : 'Nobody sees the player there.',
  };
}

/** Pins are checked against the predators where they stand, whatever the clock shows. */
export function checkPins(engine: Engine, scene: Scene): PinResult[] {
  return scene.pins.map((pin, index) => checkPin(engine, scene, pin, index));
}
