import type { Board } from '../board';
import type { Point } from '../../math/point';
import { alongOf, gridY, reachOf, sideOf } from './crossing';
import { profilesOf } from './profile';

/** The hexes where sight can tell two boards of one size apart. */
export class Changes {
  /** Layer n marks each block of 2ⁿ by 2ⁿ hexes that holds a change, so a line passes over the rest at a stride. */
  private readonly layers: Uint8Array[] = [];
  /** The first layer is 2 to this power across. */
  private readonly top: number;

  constructor(before: Board, after: Board) {
    const { columns, rows } = after;
    this.top = 32 - Math.clz32(Math.max(columns, rows) - 1);
    for (let layer = 0; layer <= this.top; layer++) this.layers.push(new Uint8Array(4 ** (this.top - layer)));

    const numbers = new Map<string, number>();
    const [was, is] = [before, after].map(({ palette }) =>
      profilesOf(palette).map((profile) => {
        const key = Object.values(profile).join();
        if (!numbers.has(key)) numbers.set(key, numbers.size);
        return numbers.get(key);
      }),
    );
    for (let z = 0, at = 0; z < rows; z++) {
      for (let x = 0; x < columns; x++, at++) {
        if (was[before.cells[at]] === is[after.cells[at]]) continue;
        for (let layer = 0; layer <= this.top && !this.holds(layer, x >> layer, z >> layer); layer++)
          this.layers[layer][((z >> layer) << (this.top - layer)) + (x >> layer)] = 1;
      }
    }
  }

  get any(): boolean {
    return this.holds(this.top, 0, 0);
  }

  /** Whether an end of the line, or any hex that it crosses, has changed. */
  touch(from: Point, to: Point): boolean {
    if (this.holds(0, from.x, from.z) || this.holds(0, to.x, to.z)) return true;
    const fromY = gridY(from);
    return this.crosses(this.top, 0, 0, 3 * from.x, fromY, 3 * (to.x - from.x), gridY(to) - fromY);
  }

  private holds(layer: number, x: number, z: number): boolean {
    return this.layers[layer][(z << (this.top - layer)) + x] === 1;
  }

  /** The test for a crossed hex, widened by the spread of the block's centres, which for one hex is nothing. */
  private crosses(layer: number, x: number, z: number, fromX: number, fromY: number, dx: number, dy: number): boolean {
    if (!this.holds(layer, x, z)) return false;
    const extra = (1 << layer) - 1;
    const halfWidth = 1.5 * extra;
    const halfHeight = layer === 0 ? 0 : extra + 0.5;
    const px = 3 * (x << layer) + halfWidth - fromX;
    const py = 2 * (z << layer) + (layer === 0 ? x & 1 : halfHeight) - fromY;
    const sideSpread = Math.abs(dx) * halfHeight + Math.abs(dy) * halfWidth;
    if (Math.abs(sideOf(dx, dy, px, py)) > reachOf(dx, dy) + sideSpread) return false;
    const along = alongOf(dx, dy, px, py);
    const alongSpread = alongOf(Math.abs(dx), Math.abs(dy), halfWidth, halfHeight);
    if (along + alongSpread <= 0 || along - alongSpread >= alongOf(dx, dy, dx, dy)) return false;
    if (layer === 0) return true;
    for (let quarter = 0; quarter < 4; quarter++) {
      if (this.crosses(layer - 1, 2 * x + (quarter & 1), 2 * z + (quarter >> 1), fromX, fromY, dx, dy)) return true;
    }
    return false;
  }
}
