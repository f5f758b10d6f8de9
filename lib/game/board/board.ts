import { perObject } from '../math/memo';
import type { Point } from '../math/point';
import type { HexLayout } from './grid/offset';
import { isOnBoard } from './grid/tiling';
import { OPEN_GROUND, type Terrain } from './terrain';

export const MAX_BOARD_SIDE = 1024;

/** A board as it is saved: one character for each cell. */
export interface BoardWorld {
  kind: 'board';
  shape: 'square' | 'hex';
  layout: HexLayout;
  rows: string[];
  /** Adds to the standard symbols, or overrides them. */
  legend: Record<string, Terrain>;
}

/** Saved boards depend on these. */
export const STANDARD_LEGEND: Record<string, Terrain> = {
  '.': OPEN_GROUND,
  '#': { ...OPEN_GROUND, wall: true },
  '+': { ...OPEN_GROUND, door: 'closed' },
  '/': { ...OPEN_GROUND, door: 'open' },
  s: { ...OPEN_GROUND, smoke: 1 },
  S: { ...OPEN_GROUND, smoke: 2 },
  t: { ...OPEN_GROUND, woods: 1 },
  T: { ...OPEN_GROUND, woods: 2 },
  '~': { ...OPEN_GROUND, water: 1 },
  ...Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8, 9].map((level) => [level, { ...OPEN_GROUND, level }])),
};

/** Cells row by row, each a place in the palette. A cell's column is its x, and its row is its z. */
export interface Board {
  columns: number;
  rows: number;
  cells: Uint16Array;
  palette: Terrain[];
}

export function terrainAt(board: Board, cell: Point): Terrain | undefined {
  return isOnBoard(board, cell) ? board.palette[board.cells[cell.z * board.columns + cell.x]] : undefined;
}

/** The palette holds only terrain that is on the board. */
export const boardOf = perObject(({ rows, legend }: BoardWorld): Board => {
  const columns = rows[0].length;
  const cells = new Uint16Array(columns * rows.length);
  const palette: Terrain[] = [];
  const placeAfter = new Uint16Array(0x10000);
  rows.forEach((row, z) => {
    for (let x = 0; x < columns; x++) {
      cells[z * columns + x] =
        (placeAfter[row.charCodeAt(x)] ||= palette.push(legend[row[x]] ?? STANDARD_LEGEND[row[x]])) - 1;
    }
  });
  return { columns, rows: rows.length, cells, palette };
});
