import { FIRST_COLUMN, FIRST_ROW, type CoverIndex } from './cover-index';

/** The boxes around a point. Set `x`, `z` and `reach`, then `gather`; the buffers are kept between uses. */
export class Shortlist {
  x = NaN;
  z = NaN;
  reach = NaN;
  count = 0;
  ids = new Int32Array(32);
  /** Per box: x and z of the point, measured from the box's centre. */
  offsets = new Float64Array(64);

  around(index: CoverIndex, x: number, z: number, reach: number): this {
    this.x = x;
    this.z = z;
    this.reach = reach;
    return this.gather(index);
  }

  /** Lists, once each, every box (or copy across a seam) that comes within `reach`, and a few that only nearly do. */
  gather(index: CoverIndex): this {
    this.count = 0;
    for (let grid: CoverIndex | undefined = index; grid; grid = grid.strays) this.addFrom(grid);
    return this;
  }

  private addFrom(index: CoverIndex): void {
    const { starts, tags, circles, columns, rows, cell } = index;
    const wraps = index.span !== Infinity;
    // No line on a wrapped map runs more than half a span along either axis.
    const reach = Math.min(this.reach, index.span / 2);
    let firstColumn = Math.floor((this.x - reach - index.minX) / cell);
    let lastColumn = Math.floor((this.x + reach - index.minX) / cell);
    let firstRow = Math.floor((this.z - reach - index.minZ) / cell);
    let lastRow = Math.floor((this.z + reach - index.minZ) / cell);
    if (!wraps) {
      firstColumn = Math.max(firstColumn, 0);
      lastColumn = Math.min(lastColumn, columns - 1);
      firstRow = Math.max(firstRow, 0);
      lastRow = Math.min(lastRow, rows - 1);
    }
    for (let row = firstRow; row <= lastRow; row++) {
      const lapZ = Math.floor(row / rows);
      for (let column = firstColumn; column <= lastColumn; column++) {
        const lapX = Math.floor(column / columns);
        const slot = (row - lapZ * rows) * columns + column - lapX * columns;
        // A box filed in several of these cells is taken from the first of them only.
        const needed = (column === firstColumn ? 0 : FIRST_COLUMN) | (row === firstRow ? 0 : FIRST_ROW);
        for (let entry = starts[slot]; entry < starts[slot + 1]; entry++) {
          if ((tags[entry] & needed) !== needed) continue;
          const offsetX = this.x - lapX * columns * cell - circles[entry * 3];
          const offsetZ = this.z - lapZ * rows * cell - circles[entry * 3 + 1];
          const limit = this.reach + circles[entry * 3 + 2];
          if (offsetX * offsetX + offsetZ * offsetZ > limit * limit) continue;
          if (this.count === this.ids.length) this.grow();
          this.ids[this.count] = tags[entry] >> 2;
          this.offsets[this.count * 2] = offsetX;
          this.offsets[this.count++ * 2 + 1] = offsetZ;
        }
      }
    }
  }

  private grow(): void {
    const { ids, offsets } = this;
    this.ids = new Int32Array(ids.length * 2);
    this.offsets = new Float64Array(offsets.length * 2);
    this.ids.set(ids);
    this.offsets.set(offsets);
  }
}
