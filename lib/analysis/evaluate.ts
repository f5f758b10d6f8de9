import { adviceOn, type Advice } from './advice';
import type { Engine, Evaluation } from './engine';
import { engineFor } from './engines';
import type { Scene } from './scene';
import { analysisOf, type ViewedScene } from './tasks';
import { stagingOf, withGhost } from './time/staging';

export interface Report extends Evaluation, Advice {
  /** How much of the clock "anywhere on patrol" takes in. */
  span: number;
}

/** The scene at its time, if the clock is on. */
export function shownScene(engine: Engine, scene: ViewedScene): Scene {
  if (scene.frozenAt !== undefined) return { ...stagingOf(engine, scene).at(scene.frozenAt), player: scene.player };
  if (!analysisOf(scene).timed) return scene;
  const staging = stagingOf(engine, scene.ghost ? withGhost(scene, scene.ghost) : scene);
  return staging.at(Math.min(scene.analysis.time, staging.duration));
}

/** The verdicts for a scenario. The page and the command line both show this. A run stages its own scene. */
export async function evaluate(scene: ViewedScene, line?: number, lastRead?: unknown, staged?: Scene): Promise<Report> {
  const engine = await engineFor(scene);
  const { extra } = analysisOf(scene);
  const shown = staged ?? shownScene(engine, scene);
  const verdicts = engine.evaluate(shown, { line, extra, lastRead });
  // Only a picture has a line in focus.
  const evaluation = line !== undefined && engine.illustrate ? await engine.illustrate(shown, verdicts) : verdicts;
  return { ...evaluation, ...adviceOn(engine, scene), span: stagingOf(engine, scene).span };
}
