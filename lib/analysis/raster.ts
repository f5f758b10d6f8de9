import type { Floors, Ground } from './engine';

/** One value for each cell of the lattice, to be painted on the ground. */
export interface Raster {
  columns: number;
  rows: number;
  floors?: Floors;
  values: Uint8Array;
  unreached?: Ground['unreached'];
}

/** The value of a cell where the player cannot stand. */
export const UNWALKABLE = 255;

export function rasterOf(ground: Ground, valueOf: (cell: number) => number): Raster {
  const { columns, rows, floors, walkable, unreached } = ground;
  const values = new Uint8Array(walkable.length);
  for (let cell = 0; cell < values.length; cell++) values[cell] = walkable[cell] ? valueOf(cell) : UNWALKABLE;
  return { columns, rows, floors, values, unreached };
}
