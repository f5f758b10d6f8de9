// Where a level that cannot be beaten closes, and who closes it.
import { placeOf, type Point } from '../../game/math/point';
import type { Job } from '../job';
import type { Place } from './places';
import { POSE, type Stint } from './run';
import type { Solver } from './solver';

export interface Closure {
  /** The last place that the player can get to on the way that would otherwise be taken. */
  furthest: Point;
  predators: number[];
}

/** Beyond the furthest place, the predators that threaten this many are suspects. */
const PLACES_SEARCHED = 6;
const MOST_SUSPECTS_TRIED = 6;

export function* closureOf(solver: Solver): Job<Closure> {
  const { hazards, places } = solver.arena;
  const reached = yield* solver.confinedTo();
  const chunks = hazards.beats.followTo(solver.duration);

  /** A way from the last place on it that can be reached. */
  const restOf = (stints: Stint<Place>[]): Place[] => {
    const way = [places.start, ...stints.map(({ to }) => to)];
    return way.slice(
      Math.max(
        0,
        way.findLastIndex((place) => reached?.has(place) ?? true),
      ),
    );
  };
  const watchersOf = (way: Place[]): number[] => {
    const perils = way.flatMap((place) => hazards.perilsOf(hazards.layer(place, POSE.upright), chunks));
    return [...new Set(perils.map(({ predator }) => predator))];
  };

  // Those without whom it opens are the ones to name. If nobody alone closes it, all who stand in the way do.
  const open = restOf(solver.openWay ?? []);
  const closers: number[] = [];
  let furthest: Place | undefined;
  for (const without of watchersOf(open).slice(0, MOST_SUSPECTS_TRIED)) {
    const run = yield* solver.search({ slack: 0, without }, undefined, solver.looked);
    if (!run) continue;
    closers.push(without);
    furthest ??= restOf(run)[0];
  }
  const predators = furthest ? closers : watchersOf(open.slice(0, PLACES_SEARCHED));
  return { furthest: placeOf(furthest ?? open[0]), predators: predators.sort((a, b) => a - b) };
}
