import type { Evaluation, Scene } from './engine';
import { engineFor } from './engines';

/** The verdicts for a scenario. The page and the command line both show this result. */
export async function evaluate(scene: Scene, focus?: number): Promise<Evaluation> {
  return (await engineFor(scene)).evaluate(scene, focus);
}
