// Where to close a way, so that a search must pass some obstacle on its other side.
import { OPEN, type Islands, type Square } from './islands';

const MOST_GATES = 5;
/** Where only small things such as trunks stand, a gate reaches this share of the trail's length to each side. */
const THICKET_REACH = 1 / 6;

interface Ray {
  cells: number[];
  /** The island that it ends on. */
  post: number;
}

interface Gate {
  cells: number[];
  posts: number[];
  /** How far along the trail it stands. */
  at: number;
}

function rayFrom(islands: Islands, [column, row]: Square, [right, down]: Square, leastArea: number): Ray {
  const { columns, rows } = islands.ground;
  const longest = Math.max(columns, rows) / (islands.wraps ? 3 : 1);
  const cells: number[] = [];
  for (let step = 1; step <= longest; step++) {
    const cell = islands.cellAt([column + step * right, row + step * down]);
    if (cell < 0) break;
    // A narrow passage may run through the island's own first cell.
    cells.push(cell);
    const post = islands.islandAt(cell);
    if (post !== OPEN && islands.areas[post] >= leastArea) return { cells, post };
  }
  return { cells, post: OPEN };
}

/** The row or column of cells across a trail, from obstacle to obstacle. */
function gateAt(islands: Islands, trail: Square[], at: number, leastArea: number): Gate {
  const [before, after] = [trail[Math.max(0, at - 2)], trail[Math.min(trail.length - 1, at + 2)]];
  const [right, down] = Math.abs(after[0] - before[0]) >= Math.abs(after[1] - before[1]) ? [0, 1] : [1, 0];
  const rays = [1, -1].map((hand) => rayFrom(islands, trail[at], [hand * right, hand * down], leastArea));
  const posts = rays.map(({ post }) => post).sort((a, b) => a - b);
  const reach = posts[0] === posts[1] ? Math.ceil(trail.length * THICKET_REACH) : Infinity;
  return { cells: [islands.cellAt(trail[at]), ...rays.flatMap(({ cells }) => cells.slice(0, reach))], posts, at };
}

/** The cells of a few gates across a trail: the narrowest between each two islands of at least some area. */
export function gatesAcross(islands: Islands, trail: Square[], leastArea: number): number[][] {
  const ends = [trail[0], trail[trail.length - 1]].map((square) => islands.cellAt(square));
  // Two posts may be one island only because the door between them is narrower than a cell, so those come last.
  const isLoose = ({ posts }: Gate): boolean => posts[0] === posts[1];
  const offMiddle = ({ at }: Gate): number => Math.abs(at - trail.length / 2);
  const gates = trail
    .map((_, at) => gateAt(islands, trail, at, leastArea))
    .filter(({ cells }) => !ends.some((end) => cells.includes(end)))
    .sort(
      (a, b) => Number(isLoose(a)) - Number(isLoose(b)) || a.cells.length - b.cells.length || offMiddle(a) - offMiddle(b),
    );
  const chosen: Gate[] = [];
  for (const gate of gates) {
    const repeats = (other: Gate): boolean =>
      isLoose(gate) ? Math.abs(other.at - gate.at) < trail.length / 4 : String(other.posts) === String(gate.posts);
    if (chosen.length < MOST_GATES && !chosen.some(repeats)) chosen.push(gate);
  }
  return chosen.map(({ cells }) => cells);
}
