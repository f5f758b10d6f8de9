// Is there more than one way?
import type { Point } from '../../../game/math/point';
import { stretch, type Job } from '../../job';
import type { Place } from '../places';
import type { Beatable } from '../sneak';
import type { Run, Solver } from '../solver';
import { slackHeld } from './hardness';
import { differ, Zones, type Trail } from './zones';

const MOST_WAYS = 5;
const MOST_SEARCHES = 40;
const SEARCHES_A_LEAD = 8;
/** An obstacle smaller than this share of the unwatched walk makes only a wiggle. */
const LEAST_OBSTACLE = 0.04;
/** Other ways keep to the ground within this many times the length of the given run. */
const LONGEST_DETOUR = 3;

export interface DifferentWays {
  start: Point;
  /** The given run, and then the others, quickest first. Each is proved. */
  runs: Pick<Run, 'route' | 'time' | 'slack'>[];
  /** A proved way may have more than the grid could find. */
  mostSlack: number;
}

/** What a search found with some places closed. */
interface Lead {
  closed: Set<Place>;
  trail: Trail;
  time: number;
}

function evenly<Item>(items: Item[], most: number): Item[] {
  const count = Math.min(most, items.length);
  return Array.from({ length: count }, (_, at) => items[Math.floor(((at + 0.5) * items.length) / count)]);
}

/** Closes a zone of a known way and searches again, as Yen's method does with the edges of a shortest path. */
export function* waysOf(solver: Solver, answer: Beatable, mostSlack = answer.slack): Job<DifferentWays> {
  const { travel, openTime } = solver;
  const { places } = solver.arena;
  const { start } = places;
  const { route, cell } = answer;
  const length = route.reduce((sum, stop, at) => sum + travel.distance(route[at - 1] ?? start, stop), 0);
  const width = Math.max(cell, LEAST_OBSTACLE * openTime * travel.playerSpeed);
  const zones = yield* stretch(Zones.of(places, width, LONGEST_DETOUR * (length + cell)), 0, 0.1);
  const trailOf = (corners: Point[]): Trail => zones.trailOf(corners, cell / 2);
  const barring = (closed: Set<Place>) => (_: Place, to: Place) => closed.has(to) || !zones.has(to);
  const trails = [trailOf(route)];
  const isNew = (trail: Trail): boolean => trails.every((other) => differ(trail, other));
  const others: Run[] = [];
  const leads: Lead[] = [{ closed: new Set(), trail: trails[0], time: answer.time }];

  for (let searches = 0; leads.length > 0; ) {
    const progress = 0.1 + 0.9 * Math.min(1, searches / MOST_SEARCHES);
    yield progress;
    leads.sort((a, b) => a.time - b.time);
    const fresh = leads.findIndex(({ trail }) => isNew(trail));
    const [{ closed, trail }] = leads.splice(Math.max(0, fresh), 1);
    if (fresh >= 0) {
      const run = yield* stretch(solver.best({ slack: slackHeld(answer), bars: barring(closed) }), progress, progress);
      // Straightening knows no bars, and may have pulled the run back to a way that is known.
      if (run && isNew(trailOf(run.route))) {
        trails.push(trailOf(run.route));
        others.push(run);
      }
      if (trails.length === MOST_WAYS) break;
    }
    for (const group of searches < MOST_SEARCHES ? evenly(zones.avoidable(trail), SEARCHES_A_LEAD) : []) {
      searches++;
      // With its neighbours, a zone is too wide to step over.
      const gate = group[group.length >> 1].places.flatMap((place) => [place, ...places.linksOf(place)]);
      const shut = new Set([...closed, ...gate]);
      const stints = yield* stretch(solver.search({ slack: 0, bars: barring(shut) }), progress, progress);
      if (stints) leads.push({ closed: shut, trail: trailOf(stints.map(({ to }) => to)), time: stints.at(-1)?.ends ?? 0 });
    }
  }
  const runs = [answer, ...others.sort((a, b) => a.time - b.time)];
  return {
    start: { x: start.x, z: start.z },
    runs: runs.map(({ route, time, slack }) => ({ route, time, slack })),
    mostSlack: Math.max(mostSlack, ...runs.map(({ slack }) => slack)),
  };
}
