import type { Point } from '../../math/point';
import type { Board } from '../board';
import { isOnBoard } from '../grid/tiling';
import { alongOf, columnsOf, crossingOf, DROPPED, gridY, gridYOf, groupOf } from './crossing';
import { addHex, endsOf } from './hex-effect';
import { decideLine, type FlankChoice } from './line';
import { profilesOf } from './profile';
import { clearResult, type LineResult } from './result';
import type { Unit } from './unit';

const GROUPS = ['spine', 'left', 'right'] as const;

export interface TracedHex extends Point {
  group: (typeof GROUPS)[number];
  /** In the spine or the flank taken. No hex is counted when water parts the units. */
  counted: boolean;
  /** From 0 at the attacker to 1 at the target. */
  along: number;
  /** Only what the hex adds to its group. */
  effect: Partial<LineResult>;
}

export interface LineTrace extends FlankChoice {
  result: LineResult;
  underwater: boolean;
  /** In order along the line, those off the board included. */
  hexes: TracedHex[];
}

const CLEAR = clearResult();

function additions(tally: LineResult): Partial<LineResult> {
  const added: Record<string, unknown> = {};
  for (const key in tally) {
    const name = key as keyof LineResult;
    if (tally[name] !== CLEAR[name]) added[name] = tally[name];
  }
  return added;
}

/** The line of sight, with each crossed hex's part in it. */
export function traceLine(board: Board, attacker: Unit, target: Unit): LineTrace {
  const choice: FlankChoice = {};
  const result = decideLine(board, attacker, target, choice);
  const profiles = profilesOf(board.palette);
  const ends = endsOf(board, profiles, attacker, target);
  const dx = 3 * (target.x - attacker.x);
  const dy = gridY(target) - gridY(attacker);
  const hexes = crossingOf(attacker, target).steps.map((step): TracedHex => {
    const cell = { x: attacker.x + columnsOf(step), z: (gridY(attacker) + gridYOf(step)) >> 1 };
    const group = GROUPS[groupOf(step)];
    const lookedAt = !ends.partedByWater && !(step & DROPPED);
    const tally = clearResult();
    if (lookedAt && isOnBoard(board, cell))
      addHex(tally, profiles[board.cells[cell.z * board.columns + cell.x]], step, ends);
    return {
      ...cell,
      group,
      counted: lookedAt && (group === 'spine' || group === choice.flank),
      along: alongOf(dx, dy, 3 * columnsOf(step), gridYOf(step)) / alongOf(dx, dy, dx, dy),
      effect: additions(tally),
    };
  });
  return { result, underwater: ends.underwater, ...choice, hexes };
}
