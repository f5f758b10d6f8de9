import { clamp } from '../../game/math/point';
import type { Engine, Path, Reason } from '../engine';
import { exposureOf, rasterOf, type Raster, type Shares } from '../exposure/exposure';
import { stretch, type Job } from '../job';
import type { Scene } from '../scene';

export const CHANGE = { none: 0, stillExposed: 1, nowSafe: 2, nowExposed: 3 };

export interface Comparison {
  /** A CHANGE for each cell. */
  raster: Raster;
  before: Shares;
  after: Shares;
  /** Shares of today's walkable ground. */
  nowSafe: number;
  nowExposed: number;
  /** A predator that only one side has lacks the other's reason. */
  flips: { name: string; before?: Reason; after?: Reason }[];
}

export function* compare(engine: Engine, scene: Scene, baseline: Scene): Job<Comparison> {
  const { posture } = scene.analysis;
  const before = yield* stretch(exposureOf(engine, baseline, 'baseline'), 0, 0.5);
  const after = yield* stretch(exposureOf(engine, scene), 0.5, 1);
  const tally = [0, 0, 0, 0];
  const raster = rasterOf(after.ground, (cell) => {
    const old = before.ground === after.ground ? cell : before.ground.cellAt(after.ground.centre(cell));
    const was = before.counts[posture][old] > 0;
    const is = after.counts[posture][cell] > 0;
    const change = is ? (was ? CHANGE.stillExposed : CHANGE.nowExposed) : was ? CHANGE.nowSafe : CHANGE.none;
    tally[change]++;
    return change;
  });
  const [linesBefore, linesAfter] = [baseline, scene].map((side) => engine.evaluate(side).sightlines);
  const flips = (linesAfter.length < linesBefore.length ? linesBefore : linesAfter)
    .map(({ name }, index) => ({ name, before: linesBefore[index]?.reason, after: linesAfter[index]?.reason }))
    .filter((line) => line.before !== line.after);
  const share = (change: number): number => tally[change] / Math.max(1, after.ground.walkableCount);
  return {
    raster,
    before: before.shares,
    after: after.shares,
    nowSafe: share(CHANGE.nowSafe),
    nowExposed: share(CHANGE.nowExposed),
    flips,
  };
}

/** A number in the scenario, and the range to try it over. */
export interface DialRange {
  path: Path;
  value: number;
  min: number;
  max: number;
  /** Whether it takes whole numbers only. */
  whole: boolean;
}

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
