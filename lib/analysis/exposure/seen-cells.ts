// The cells that one predator sees.
import type { Engine, Ground, SeenCellsPlan } from '../engine';
import { stretch, type Job } from '../job';
import type { Scene } from '../scene';

const CELLS_PER_YIELD = 20_000;

export type SeenCells = Omit<SeenCellsPlan, 'fillRow'> & { cells: Uint8Array };

export function* filled({ fillRow, rowsPerYield: slowPace, ...window }: SeenCellsPlan): Job<SeenCells> {
  const cells = new Uint8Array(window.columns * window.rows);
  const rowsPerYield = slowPace ?? Math.ceil(CELLS_PER_YIELD / window.columns);
  for (let row = 0; row < window.rows; row++) {
    if (row % rowsPerYield === 0) yield row / window.rows;
    fillRow(row, cells);
  }
  return { ...window, cells };
}

/** All that the scene's predators see between them, in the smallest window that holds it. */
export function* seenFromPosts(engine: Engine, scene: Scene, ground: Ground): Job<SeenCells> {
  const { columns, rows } = ground;
  const union = new Uint8Array(columns * rows);
  let [left, top, right, bottom] = [columns, rows, 0, 0];
  const posts = scene.predators.length;
  for (let post = 0; post < posts; post++) {
    const field = yield* stretch(filled(engine.planSeenCells(scene, ground, post)), post / posts, (post + 1) / posts);
    for (let at = 0; at < field.cells.length; at++) {
      if (field.cells[at] === 0) continue;
      const column = (field.column + (at % field.columns) + columns) % columns;
      const row = (field.row + Math.floor(at / field.columns) + rows) % rows;
      union[row * columns + column] |= field.cells[at];
      left = Math.min(left, column);
      right = Math.max(right, column + 1);
      top = Math.min(top, row);
      bottom = Math.max(bottom, row + 1);
    }
  }
  const window = { column: left, row: top, columns: Math.max(0, right - left), rows: Math.max(0, bottom - top) };
  const cells = new Uint8Array(window.columns * window.rows);
  for (let row = top; row < bottom; row++)
    cells.set(union.subarray(row * columns + left, row * columns + right), (row - top) * window.columns);
  return { ...window, cells };
}
