import type { Point } from '../game/math/point';
import { adviceOn, type Advice } from './advice';
import type { Engine, Evaluation } from './engine';
import { engineFor } from './engines';
import type { Patroller, Scene } from './scene';
import { analysisOf, type ViewedScene } from './tasks';
import { wayOf } from './time/patrol';
import { stagingOf, withGhost } from './time/staging';

export interface Report extends Evaluation, Advice {
  /** How much of the clock "anywhere on patrol" takes in. */
  span: number;
  /** Each patrol's corners after its start, where patrols find their own way between waypoints. */
  ways?: Point[][];
}

/** The scene at its time, if the clock is on. */
export function shownScene(engine: Engine, scene: ViewedScene): Scene {
  if (scene.frozenAt !== undefined) return { ...stagingOf(engine, scene).at(scene.frozenAt), player: scene.player };
  if (!analysisOf(scene).timed) return scene;
  const staging = stagingOf(engine, scene.ghost ? withGhost(scene, scene.ghost) : scene);
  return staging.at(Math.min(scene.analysis.time, staging.duration));
}

function waysIn(engine: Engine, scene: Scene): Report['ways'] {
  const travel = engine.travel(scene);
  // A way back over the same ground would be drawn twice.
  const outward = (predator: Patroller): Patroller =>
    predator.repeat === 'loop' && predator.patrol.length > 1 ? predator : { ...predator, repeat: 'once' };
  return travel.detour && scene.predators.map((predator) => wayOf(travel.of?.(predator) ?? travel, outward(predator)));
}

/** The verdicts for a scenario. The page and the command line both show this. A run stages its own scene. */
export async function evaluate(scene: ViewedScene, line?: number, lastRead?: unknown, staged?: Scene): Promise<Report> {
  const engine = await engineFor(scene);
  const { extra } = analysisOf(scene);
  const shown = staged ?? shownScene(engine, scene);
  const verdicts = engine.evaluate(shown, { line, extra, lastRead });
  // Only a picture has a line in focus.
  const evaluation = line !== undefined && engine.illustrate ? await engine.illustrate(shown, verdicts) : verdicts;
  const ways = line === undefined ? undefined : waysIn(engine, scene);
  return { ...evaluation, ...adviceOn(engine, scene), ...(ways && { ways }), span: stagingOf(engine, scene).span };
}
