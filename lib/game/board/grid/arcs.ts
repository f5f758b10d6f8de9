/**
 * A run of unshaded directions in one sector of a field. A direction is cells across over cells out, and is kept as a
 * fraction of integers so that rounding never decides what shows.
 */
export interface Arc {
  sector: number;
  lowAcross: number;
  lowOut: number;
  highAcross: number;
  highOut: number;
}

/** The first cell, `depth` out, that the arc covers any width of. */
export function firstCell({ lowAcross, lowOut }: Arc, depth: number): number {
  return Math.floor((2 * depth * lowAcross + lowOut) / (2 * lowOut)) | 0;
}

export function lastCell({ highAcross, highOut }: Arc, depth: number): number {
  return Math.ceil((2 * depth * highAcross - highOut) / (2 * highOut)) | 0;
}

/** The part of the arc that ends where an opaque cell begins. */
export function partBefore({ sector, lowAcross, lowOut }: Arc, cell: number, depth: number): Arc {
  return { sector, lowAcross, lowOut, highAcross: 2 * cell - 1, highOut: 2 * depth };
}

/** Narrows the arc to what lies beyond an opaque cell's far edge. */
export function startAfter(arc: Arc, cell: number, depth: number): void {
  arc.lowAcross = 2 * cell + 1;
  arc.lowOut = 2 * depth;
}
