// Line of sight written plainly, which the fields of view are held to.
import { hexPath } from '../game/board/grid/hex-field';
import type { Stagger } from '../game/board/grid/offset';
import { firstDiagonalGap, squarePaths } from '../game/board/grid/square';
import { isOnBoard, type Cell, type Opaque, type Size } from '../game/board/grid/tiling';

/** Whether every cell strictly between the ends is on the map and not opaque. */
function isClearBetween(path: Cell[], size: Size, opaque: Opaque): boolean {
  return path.slice(1, -1).every((cell) => isOnBoard(size, cell) && !opaque(cell.x, cell.z));
}

/** Strict line of sight. Either direction of drawing will do, which makes it mutual. */
export function squareSees(from: Cell, to: Cell, size: Size, opaque: Opaque, sealDiagonals = false): boolean {
  return squarePaths(from, to).some(
    (path) => isClearBetween(path, size, opaque) && !(sealDiagonals && firstDiagonalGap(path, size, opaque) >= 0),
  );
}

/** Strict line of sight. A line along a staggered rim may leave the map, which blocks it. */
export function hexSees(stagger: Stagger, from: Cell, to: Cell, size: Size, opaque: Opaque): boolean {
  return isClearBetween(hexPath(stagger, from, to), size, opaque);
}
