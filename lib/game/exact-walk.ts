import type { CoverIndex } from './cover-index';
import { blocksSight, NO_BOX, type Ray } from './ray';

/** Watches a walk without changing its answer. */
export interface WalkObserver {
  cell?(minX: number, minZ: number, size: number): void;
  sample?(x: number, z: number): void;
}

/**
 * Steps through every grid cell under the line, in order (Amanatides and Woo's traversal), and leaves the nearest
 * blocker in `ray.box` and `ray.t`. Of two equally near, the earlier in the world's list wins. Allocates nothing.
 */
export function walkExact(index: CoverIndex, ray: Ray, observer?: WalkObserver): boolean {
  const { shapes, starts, tags, circles, columns, rows, cell, span } = index;
  const { dx, dz } = ray;
  const wraps = span !== Infinity;
  const startX = ray.x - index.minX;
  const startZ = ray.z - index.minZ;
  const perX = 1 / dx;
  const perZ = 1 / dz;
  ray.box = NO_BOX;
  ray.t = 1;

  // A line that starts outside the grid begins where it would enter.
  let begin = 0;
  if (!wraps) {
    if (startX < 0 || startX > columns * cell) begin = ((startX < 0 ? 0 : columns * cell) - startX) * perX;
    if (begin < 0 || begin > 1) return false;
    if (startZ < 0 || startZ > rows * cell) {
      const beginZ = ((startZ < 0 ? 0 : rows * cell) - startZ) * perZ;
      if (beginZ < 0 || beginZ > 1) return false;
      begin = Math.max(begin, beginZ);
    }
  }
  let column = Math.floor((startX + dx * begin) / cell) | 0;
  let row = Math.floor((startZ + dz * begin) / cell) | 0;
  if (!wraps) {
    column = Math.max(0, Math.min(columns - 1, column));
    row = Math.max(0, Math.min(rows - 1, row));
  }
  const stepX = dx > 0 ? 1 : -1;
  const stepZ = dz > 0 ? 1 : -1;
  const strideX = Math.abs(cell * perX);
  const strideZ = Math.abs(cell * perZ);
  let nextX = strideX === Infinity ? Infinity : ((dx > 0 ? column + 1 : column) * cell - startX) * perX;
  let nextZ = strideZ === Infinity ? Infinity : ((dz > 0 ? row + 1 : row) * cell - startZ) * perZ;

  // The start as seen from the copy of the map that the walk is in.
  let x = ray.x;
  let z = ray.z;
  const lineLength = Math.sqrt(dx * dx + dz * dz);
  for (;;) {
    if (column < 0 || column >= columns || row < 0 || row >= rows) {
      if (!wraps) break;
      const lapX = Math.floor(column / columns) | 0;
      const lapZ = Math.floor(row / rows) | 0;
      column -= lapX * columns;
      row -= lapZ * rows;
      x -= lapX * span;
      z -= lapZ * span;
    }
    if (observer) observer.cell?.(index.minX + column * cell + ray.x - x, index.minZ + row * cell + ray.z - z, cell);
    const slot = row * columns + column;
    for (let entry = starts[slot], end = starts[slot + 1]; entry < end; entry++) {
      const offsetX = x - circles[entry * 3];
      const offsetZ = z - circles[entry * 3 + 1];
      if (Math.abs(offsetX * dz - offsetZ * dx) > circles[entry * 3 + 2] * lineLength) continue;
      const id = tags[entry] >> 2;
      ray.offsetX = offsetX;
      ray.offsetZ = offsetZ;
      if (!blocksSight(shapes, id, ray)) continue;
      if (ray.box === NO_BOX || ray.enter < ray.t || (ray.enter === ray.t && id < ray.box)) {
        ray.box = id;
        ray.t = ray.enter;
      }
    }
    if (nextX < nextZ) {
      if (nextX >= ray.t) break;
      nextX += strideX;
      column += stepX;
    } else {
      if (nextZ >= ray.t) break;
      nextZ += strideZ;
      row += stepZ;
    }
  }
  return ray.box !== NO_BOX;
}
