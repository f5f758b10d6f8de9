// Is there more than one way?
import type { Point } from '../../../game/math/point';
import { stretch, type Job } from '../../job';
import type { Beatable } from '../sneak';
import type { Question, Run, Solver } from '../solver';
import { gatesAcross } from './gates';
import { slackHeld } from './hardness';
import { Islands, type Square } from './islands';

const MOST_WAYS = 5;
const MOST_SEARCHES = 40;
/** Two ways differ if the obstacles between them would fill a square whose side is this share of the walk. */
const LEAST_OBSTACLE = 0.04;

export interface DifferentWays {
  start: Point;
  /** The given run, and then the others, quickest first. Each is proved. */
  runs: Pick<Run, 'route' | 'time' | 'slack'>[];
  /** A proved way may have more than the grid could find. */
  mostSlack: number;
}

/** What a search found with some cells closed. */
interface Lead {
  closed: Set<number>;
  trail: Square[];
  time: number;
}

const barring =
  (closed: Set<number>): Question['bars'] =>
  (_, to) =>
    closed.has(to.cell);

export function* waysOf(solver: Solver, answer: Beatable, mostSlack = answer.slack): Job<DifferentWays> {
  const { travel, openTime } = solver;
  const { ground, start } = solver.arena.places;
  const islands = yield* stretch(Islands.of(ground, travel), 0, 0.1);
  const leastArea = Math.max(1, Math.floor(((LEAST_OBSTACLE * openTime * travel.playerSpeed) / answer.cell) ** 2));
  const trailOf = (corners: Point[]): Square[] => islands.trailOf([start, ...corners], answer.cell);
  const trails = [trailOf(answer.route)];
  const isNew = (trail: Square[]): boolean => trails.every((other) => islands.areaBetween(trail, other) >= leastArea);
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
    for (const gate of searches < MOST_SEARCHES ? gatesAcross(islands, trail, leastArea) : []) {
      searches++;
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
