// Can this level be beaten?
import type { Point } from '../../game/math/point';
import type { Engine } from '../engine';
import { stretch, type Job } from '../job';
import type { Scene } from '../scene';
import { stagingOf } from '../time/staging';
import type { Place } from './places';
import { POSE } from './run';
import { Solver, type Run } from './solver';

interface Searched {
  /** Whether glimpses were allowed. */
  glimpses: boolean;
  /** The seconds searched, and the side of a cell. */
  duration: number;
  cell: number;
  names: string[];
}

export interface Beatable extends Searched, Run {
  possible: true;
  slackAsked: number;
  /** What the crux is next to, if that has a name. */
  landmark?: string;
}

export type Unbeatable = Searched & { possible: false } & (
    | { cause: 'no-way' }
    | { cause: 'too-far'; walk: number }
    | { cause: 'seen-at-start'; predators: number[] }
    | { cause: 'unproved' }
    | { cause: 'closed'; predators: number[]; furthest: Point; landmark?: string }
  );

export type Sneak = Beatable | Unbeatable;

/** The predators that threaten the open way from the last place on it that can be reached, until it is safe again. */
function* whereItCloses(solver: Solver): Job<{ furthest: Point; predators: number[] }> {
  const { hazards, places } = solver.arena;
  const reached = new Set<Place>();
  yield* solver.search({ slack: 0, reached: (place) => reached.add(place) });
  const way = [places.start, ...(solver.openWay ?? []).map(({ to }) => to)];
  const last = Math.max(
    0,
    way.findLastIndex((place) => reached.has(place)),
  );
  const chunks = hazards.beats.followTo(solver.duration);
  const predators = new Set<number>();
  for (const place of way.slice(last, last + PLACES_BLAMED))
    for (const { predator } of hazards.perilsOf(hazards.layer(place, POSE.upright), chunks)) predators.add(predator);
  return { furthest: { x: way[last].x, z: way[last].z }, predators: [...predators].sort((a, b) => a - b) };
}

const PLACES_BLAMED = 4;

export function* answerOf(solver: Solver): Job<Sneak> {
  const { engine, scene, travel, duration, metered, openWay, openTime } = solver;
  const { ground } = solver.arena.places;
  const cell = travel.distance(ground.centre(0), ground.centre(1));
  const searched = { glimpses: metered, duration, cell, names: engine.names(scene) };
  const no = { ...searched, possible: false } as const;
  if (!openWay) return { ...no, cause: 'no-way' };

  const { slack } = scene.analysis.sneak;
  const run = yield* stretch(solver.best({ slack }), 0, 0.9);
  if (run) {
    const landmark = run.crux && engine.landmark(scene, run.crux);
    return { ...searched, ...run, possible: true, slackAsked: slack, landmark };
  }
  const atStart = stagingOf(engine, scene).at(0);
  const watching = engine.verdicts(engine.withPlayer(atStart, { x: scene.player.x, z: scene.player.z }));
  const seers = [...watching.keys()].filter((predator) => watching[predator].seen);
  if (seers.length > 0 && !metered) return { ...no, cause: 'seen-at-start', predators: seers };
  if (openTime > duration) return { ...no, cause: 'too-far', walk: openTime };
  if (solver.gaveUp) return { ...no, cause: 'unproved' };
  const closed = yield* stretch(whereItCloses(solver), 0.9, 1);
  return { ...no, cause: 'closed', ...closed, landmark: engine.landmark(scene, closed.furthest) };
}

export function* sneak(engine: Engine, scene: Scene): Job<Sneak> {
  const solver = yield* stretch(Solver.of(engine, scene), 0, 0.1);
  return yield* stretch(answerOf(solver), 0.1, 1);
}
