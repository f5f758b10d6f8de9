// What one dial does over its whole range.
import { clamp } from '../../game/math/point';
import type { DialRange, Focus } from '../analysis';
import type { Path } from '../change';
import type { Engine, Reason } from '../engine';
import { exposureOf, type Shares } from '../exposure/exposure';
import { requirePredators, stretch, type Job } from '../job';
import type { Scene } from '../scene';

function withValue<Root>(root: Root, [key, ...rest]: Path, value: number): Root {
  const inner = (root as Record<string, unknown>)[key];
  return { ...root, [key]: rest.length === 0 ? value : withValue(inner, rest, value) };
}

const SWEEP_STEPS = 20;

export function* sweep(engine: Engine, scene: Scene, dial: DialRange): Job<(Shares & { value: number })[]> {
  const spread = Array.from(
    { length: SWEEP_STEPS + 1 },
    (_, step) => dial.min + ((dial.max - dial.min) * step) / SWEEP_STEPS,
  );
  const values = [...new Set([dial.value, ...(dial.whole ? spread.map(Math.round) : spread)])].sort((a, b) => a - b);
  const points = [];
  for (const [step, value] of values.entries()) {
    const job = exposureOf(engine, withValue(scene, dial.path, value), 'sweep');
    points.push({ value, ...(yield* stretch(job, step / values.length, (step + 1) / values.length)).shares });
  }
  return points;
}

const FLIP_STEPS = 400;
const FLIP_HALVINGS = 40;

export interface Flip {
  value: number;
  becomes: Reason;
}

/** The value nearest to the dial's own at which one predator gains or loses sight of the player. */
export function flipPoint(engine: Engine, scene: Scene, predator: number, dial: DialRange): Flip | undefined {
  if (!scene.predators[predator]) return undefined;
  const alone = { ...scene, predators: [scene.predators[predator]] };
  const snap = (value: number): number => (dial.whole ? Math.round(value) : value);
  const verdictAt = (value: number): ReturnType<Engine['verdicts']>[number] =>
    engine.verdicts(withValue(alone, dial.path, snap(value)))[0];
  const { seen } = verdictAt(dial.value);
  // A typed value may lie beyond the slider's ends.
  const [min, max] = [Math.min(dial.min, dial.value), Math.max(dial.max, dial.value)];
  const stride = (max - min) / FLIP_STEPS;
  for (let step = 1; step <= FLIP_STEPS; step++) {
    for (const direction of [-1, 1]) {
      let same = dial.value + direction * (step - 1) * stride;
      let other = clamp(same + direction * stride, min, max);
      if (same < min || same > max || verdictAt(other).seen === seen) continue;
      for (let halving = 0; halving < FLIP_HALVINGS; halving++) {
        const middle = (same + other) / 2;
        if (verdictAt(middle).seen === seen) same = middle;
        else other = middle;
      }
      return { value: snap(other), becomes: verdictAt(other).reason };
    }
  }
}

export interface DialStudy {
  curve: (Shares & { value: number })[];
  flip?: Flip;
}

export function* dialStudy(engine: Engine, { scene, line, dial }: Focus & { scene: Scene }): Job<DialStudy> {
  requirePredators(scene);
  return { curve: yield* sweep(engine, scene, dial), flip: flipPoint(engine, scene, line, dial) };
}
