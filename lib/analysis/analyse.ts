import { compare, flipPoint, sweep, type Comparison, type DialRange, type Flip } from './compare/compare';
import type { Engine } from './engine';
import { exposure, type Shares } from './exposure/exposure';
import { requirePredators, stretch, type Job } from './job';
import { safestRoute } from './route/safest-route';
import type { Scene } from './scene';
import { timeline } from './time/timeline';

/** What an analysis needs to know that is not in the scenario. */
export interface Focus {
  line: number;
  dial: DialRange;
}

export interface DialStudy {
  curve: (Shares & { value: number })[];
  flip?: Flip;
}

function* comparison(engine: Engine, scene: Scene): Job<Comparison | undefined> {
  return scene.baseline && (yield* compare(engine, scene, { ...scene, ...scene.baseline }));
}

function* dialStudy(engine: Engine, scene: Scene, { line, dial }: Focus): Job<DialStudy> {
  requirePredators(scene);
  return { curve: yield* stretch(sweep(engine, scene, dial), 0, 1), flip: flipPoint(engine, scene, line, dial) };
}

const SHARED: Record<string, (engine: Engine, scene: Scene, focus: Focus) => Job<unknown>> = {
  exposure,
  time: timeline,
  route: safestRoute,
  compare: comparison,
  dial: dialStudy,
};

export function analyse(task: string, engine: Engine, scene: Scene, focus: Focus): Job<unknown> {
  return task in SHARED ? SHARED[task](engine, scene, focus) : engine.ownAnalyses[task](scene, focus.line);
}
