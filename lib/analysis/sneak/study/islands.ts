// The obstacles of a level as islands of cells, and which side of them a way passes.
import type { Point } from '../../../game/math/point';
import type { Ground, Travel } from '../../engine';
import type { Job } from '../../job';

/** A column and a row. On a wrapped map they count on past the seam. */
export type Square = readonly [column: number, row: number];

/** The island of a cell that is open ground. */
export const OPEN = -1;
const CELLS_PER_YIELD = 5000;

const modulo = (value: number, size: number): number => ((value % size) + size) % size;

export class Islands {
  readonly wraps: boolean;
  /** In cells, for each island. */
  readonly areas: number[] = [];
  private readonly labels: Int32Array;

  private constructor(
    readonly ground: Ground,
    private readonly travel: Travel,
  ) {
    let wraps = false;
    ground.eachNeighbour(0, (next) => (wraps ||= ground.columns > 2 && next === ground.columns - 1));
    this.wraps = wraps;
    this.labels = new Int32Array(ground.walkable.length).fill(OPEN);
  }

  static *of(ground: Ground, travel: Travel): Job<Islands> {
    const islands = new Islands(ground, travel);
    const solid = new Uint8Array(ground.walkable.length);
    for (let cell = 0; cell < solid.length; cell++) {
      if (cell % CELLS_PER_YIELD === 0) yield cell / solid.length;
      solid[cell] = Number(islands.isSolid(cell));
    }
    for (let cell = 0; cell < solid.length; cell++)
      if (solid[cell] && islands.labels[cell] === OPEN) yield* islands.flood(cell, solid);
    return islands;
  }

  /** A cliff, or a wall thinner than a cell, lies between two walkable cells. It is given to the first. */
  private isSolid(cell: number): boolean {
    const { ground, travel } = this;
    if (!ground.walkable[cell]) return true;
    const [column, row] = this.squareOf(cell);
    return [this.cellAt([column + 1, row]), this.cellAt([column, row + 1])].some(
      (next) => ground.walkable[next] && travel.obstruction(ground.centre(cell), ground.centre(next)),
    );
  }

  private *flood(first: number, solid: Uint8Array): Job<void> {
    const { labels, areas } = this;
    const cells = [first];
    labels[first] = areas.length;
    for (let at = 0; at < cells.length; at++) {
      if ((at + 1) % CELLS_PER_YIELD === 0) yield 1;
      this.ground.eachNeighbour(cells[at], (next) => {
        if (!solid[next] || labels[next] !== OPEN) return;
        labels[next] = areas.length;
        cells.push(next);
      });
    }
    areas.push(cells.length);
  }

  private squareOf(cell: number): Square {
    return [cell % this.ground.columns, Math.floor(cell / this.ground.columns)];
  }

  /** -1 off the map. */
  cellAt([column, row]: Square): number {
    const { columns, rows } = this.ground;
    if (!this.wraps && (column < 0 || row < 0 || column >= columns || row >= rows)) return -1;
    return modulo(row, rows) * columns + modulo(column, columns);
  }

  islandAt(cell: number): number {
    return this.labels[cell] ?? OPEN;
  }

  /** The squares that a walk from corner to corner passes through. `side` is a cell's. */
  trailOf(corners: Point[], side: number): Square[] {
    const { ground, travel, wraps } = this;
    const trail = [this.squareOf(ground.cellAt(corners[0]))];
    const nearest = (to: number, from: number, size: number): number =>
      wraps ? to - size * Math.round((to - from) / size) : to;
    for (let at = 1; at < corners.length; at++) {
      const steps = Math.ceil((3 * travel.distance(corners[at - 1], corners[at])) / side);
      for (let step = 1; step <= steps; step++) {
        const cell = ground.cellAt(travel.between(corners[at - 1], corners[at], step / steps));
        const last = trail[trail.length - 1];
        if (cell < 0 || cell === this.cellAt(last)) continue;
        const [column, row] = this.squareOf(cell);
        trail.push([nearest(column, last[0], ground.columns), nearest(row, last[1], ground.rows)]);
      }
    }
    return trail;
  }

  /**
   * How many cells of obstacle two trails with the same ends pass on different sides: those that the loop out along
   * one and back along the other winds round. Infinity if they go different ways round a wrapped map.
   */
  areaBetween(one: Square[], other: Square[]): number {
    if (String(one.at(-1)) !== String(other.at(-1))) return Infinity;
    const loop = [...one, ...[...other].reverse()];
    const trodden = new Set(loop.map(String));
    const crossings = new Map<number, { column: number; turn: number }[]>();
    for (let at = 1; at < loop.length; at++) {
      const turn = Math.sign(loop[at][1] - loop[at - 1][1]);
      if (turn === 0) continue;
      const [column, row] = loop[turn > 0 ? at - 1 : at];
      crossings.set(row, [...(crossings.get(row) ?? []), { column, turn }]);
    }
    let area = 0;
    for (const [row, along] of crossings) {
      along.sort((a, b) => a.column - b.column);
      for (let at = 1, winding = 0; at < along.length; at++) {
        if ((winding += along[at - 1].turn) === 0) continue;
        for (let column = along[at - 1].column + 1; column < along[at].column; column++)
          if (this.islandAt(this.cellAt([column, row])) !== OPEN && !trodden.has(String([column, row]))) area++;
      }
    }
    return area;
  }
}
