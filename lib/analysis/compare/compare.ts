import type { Engine, Reason } from '../engine';
import { exposureOf, type Shares } from '../exposure/exposure';
import { stretch, type Job } from '../job';
import { rasterOf, type Raster } from '../raster';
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

export function compareWithBaseline(engine: Engine, scene: Scene): Job<Comparison> {
  return compare(engine, scene, { ...scene, ...scene.baseline });
}
