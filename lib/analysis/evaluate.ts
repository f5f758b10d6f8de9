import type { Point } from '../game/math/point';
import { adviceOn, type Advice } from './advice';
import type { Engine, Evaluation, Obstruction, Sightline } from './engine';
import { engineFor } from './engines';
import { atWorst } from './exposure/patrol-posts';
import { checkPins, type PinResult } from './pins/pins';
import type { Scene } from './scene';
import { analysisOf, showsPatrols, type ViewedScene } from './tasks';
import { changesOverTime } from './time/schedule';
import { stagingOf } from './time/staging';
import { placeText } from './wording';

export interface Report extends Evaluation, Advice {
  pins: PinResult[];
}

/** The scene at its time, if the clock is on. */
export function shownScene(engine: Engine, scene: ViewedScene): Scene {
  if (!analysisOf(scene).timed) return scene;
  const staging = stagingOf(engine, scene);
  return staging.at(Math.min(scene.analysis.time, staging.duration));
}

/** The verdicts for a scenario. The page and the command line both show this. */
export async function evaluate(scene: ViewedScene, line?: number, lastRead?: unknown): Promise<Report> {
  const engine = await engineFor(scene);
  const { extra, timed } = analysisOf(scene);
  const evaluation = engine.evaluate(shownScene(engine, scene), { line, extra, lastRead });
  // Scrubbing the clock explores nothing.
  return { ...evaluation, ...adviceOn(engine, scene), ...(timed && { remember: [] }), pins: checkPins(engine, scene) };
}

export interface SpotReport {
  place: Point;
  obstruction?: Obstruction;
  sightlines: Sightline[];
}

/** Who would see the player in the map's cell at a place, and why. */
export async function inspectSpot(scene: ViewedScene, near: Point): Promise<SpotReport | undefined> {
  const engine = await engineFor(scene);
  const lattice = engine.lattice(scene);
  const cell = lattice.cellAt(near);
  if (cell < 0) return undefined;
  const place = lattice.centre(cell);
  const posed = engine.withPlayer(scene, { ...place, hidden: scene.analysis.posture === 'hiding' });
  const patrolled = showsPatrols(scene);
  const predators = patrolled ? atWorst(engine, posed) : posed.predators;
  const sightlines = engine
    .evaluate({ ...posed, predators })
    .sightlines.map((line, index) =>
      patrolled && changesOverTime(predators[index])
        ? { ...line, name: `${line.name}, from ${placeText(predators[index])}` }
        : line,
    );
  return { place, obstruction: engine.travel(scene).obstruction(place, place), sightlines };
}
