// Does each guard matter?
import { stretch, type Job } from '../../job';
import { TICK } from '../beats';
import { MOST_SLACK } from '../limits';
import type { Beatable, Sneak } from '../sneak';
import type { Solver } from '../solver';
import { slackHeld } from './hardness';

/** Seconds. A smaller gain may come from the grid and the ticks alone. */
const NOISE = 2 * TICK;

export interface Figures {
  time: number;
  /** In a beatable level the most of any run, on the grid. Otherwise that of the run which the removal opens. */
  slack: number;
}

/** What the level is like without one guard. `crux` changes neither figure, but is who the given run has least to spare from. */
export type Absence = { effect: 'still-closed' | 'crux' | 'nothing' } | ({ effect: 'opens' | 'eases' } & Figures);

export interface Guards {
  /** Of a beatable level. */
  withAll?: Figures;
  without: Absence[];
}

function* gridTime(solver: Solver, slack: number, without?: number): Job<number> {
  const stints = yield* solver.search({ slack, without });
  return stints ? (stints.at(-1)?.ends ?? 0) : Infinity;
}

/** The given run still works without a guard, so neither figure can get worse. */
function* eased(solver: Solver, answer: Beatable, withAll: Figures, without: number): Job<Absence> {
  const held = slackHeld(answer);
  let { time, slack } = withAll;
  // Grid against grid and then proof against proof, since straightening alone gains or loses a little.
  const before = yield* stretch(gridTime(solver, held), 0, 0.1);
  if ((yield* stretch(gridTime(solver, held, without), 0.1, 0.2)) < before - NOISE) {
    const run = yield* stretch(solver.proved({ slack: held, without }), 0.2, 0.5);
    if (run && run.time < time - NOISE) time = run.time;
  }
  const more = Math.min(MOST_SLACK, slack + NOISE);
  if (more > slack && (yield* stretch(solver.search({ slack: more, without }), 0.5, 0.6)))
    slack = yield* stretch(solver.mostSlack(more, MOST_SLACK, without), 0.6, 1);
  if (time < withAll.time || slack > withAll.slack) return { effect: 'eases', time, slack };
  return { effect: answer.crux?.predator === without ? 'crux' : 'nothing' };
}

function* opened(solver: Solver, without: number): Job<Absence> {
  const run = yield* solver.best({ slack: solver.scene.analysis.sneak.slack, without });
  return run ? { effect: 'opens', time: run.time, slack: run.slack } : { effect: 'still-closed' };
}

export function* guardsOf(solver: Solver, answer: Sneak, mostSlack = 0): Job<Guards> {
  const count = solver.scene.predators.length;
  const withAll = answer.possible ? { time: answer.time, slack: mostSlack } : undefined;
  const without: Absence[] = [];
  for (let guard = 0; guard < count; guard++) {
    yield guard / count;
    const absence = answer.possible && withAll ? eased(solver, answer, withAll, guard) : opened(solver, guard);
    without.push(yield* stretch(absence, guard / count, (guard + 1) / count));
  }
  return { withAll, without };
}
