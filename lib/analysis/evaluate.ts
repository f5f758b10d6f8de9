import type { Point } from '../game/math/point';
import type { Engine, Evaluation, Sightline } from './engine';
import { engineFor } from './engines';
import { atWorst, showsPatrols } from './exposure/patrol-posts';
import { checkPins, type PinResult } from './pins/pins';
import type { Scene } from './scene';
import { stagingOf } from './time/staging';
import { placeText } from './wording';

export interface Report extends Evaluation {
  pins: PinResult[];
}

/** The scene at its time, if the clock is on. */
export function shownScene(engine: Engine, scene: Scene): Scene {
  if (scene.analysis.view !== 'time') return scene;
  const staging = stagingOf(engine, scene);
  return staging.at(Math.min(scene.analysis.time, staging.duration));
}

/** The verdicts for a scenario. The page and the command line both show this. */
export async function evaluate(scene: Scene, focus?: number, held?: unknown): Promise<Report> {
  const engine = await engineFor(scene);
  return { ...engine.evaluate(shownScene(engine, scene), focus, held), pins: checkPins(engine, scene) };
}

export interface SpotReport {
  place: Point;
  obstruction?: string;
  sightlines: Sightline[];
}

/** Who would see the player in the map's cell at a place, and why. */
export async function inspectSpot(scene: Scene, near: Point): Promise<SpotReport | undefined> {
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
      patrolled && predators[index].patrol.length > 0
        ? { ...line, name: `${line.name}, from ${placeText(predators[index])}` }
        : line,
    );
  return { place, obstruction: engine.travel(scene).obstruction(place, place), sightlines };
}
