import type { Point } from '../../math/point';

/** A column as x and a row as z. */
export type Cell = Point;

/** Asked only about cells on the map. */
export type Opaque = (x: number, z: number) => boolean;

export interface Size {
  columns: number;
  rows: number;
}

export function isOnBoard({ columns, rows }: Size, { x, z }: Cell): boolean {
  return x >= 0 && z >= 0 && x < columns && z < rows;
}

/** The geometry of one shape of board, in columns and rows whatever the shape. */
export interface Tiling {
  /** Cell (0, 0) is at the origin, x grows with columns and z with rows, and cells that share an edge are 1 apart. */
  centre(cell: Cell): Point;
  cellNear(place: Point): Cell;
  /** Eight or six, on the map or not. */
  neighbours(cell: Cell): Cell[];
  /** How many moves to a neighbour it takes. */
  steps(from: Cell, to: Cell): number;
  /** What a radius is compared with: straight across squares, in steps across hexes. */
  distance(from: Cell, to: Cell): number;
  /** The line, ends included. On squares there are two where the two directions of drawing differ. */
  paths(from: Cell, to: Cell): Cell[][];
  /** The cells that a hex line runs along but does not take. None on squares. */
  passedOver(from: Cell, to: Cell): Cell[];
  /** With diagonal gaps sealed, the place in the path of the first cell reached through one; otherwise -1. */
  sealedAt(path: Cell[], size: Size, opaque: Opaque): number;
  /** Each cell in the field of view, once. */
  eachVisible(origin: Cell, radius: number, size: Size, opaque: Opaque, visit: (x: number, z: number) => void): void;
}

/** From one cell's centre to another's. */
export function offsetBetween(tiling: Tiling, from: Cell, to: Cell): [dx: number, dz: number] {
  const [a, b] = [tiling.centre(from), tiling.centre(to)];
  return [b.x - a.x, b.z - a.z];
}
