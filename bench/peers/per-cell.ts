// A heat map written plainly, for an unwrapped map of unit cells: one line test for each cell in a predator's range.
import type { Point } from '../../lib/game/math/point';
import type { LineTest } from './three-rays';

export function perCellCounts(size: number, viewers: (Point & { range: number })[], blocked: LineTest): Uint16Array {
  const counts = new Uint16Array(size * size);
  const first = (coordinate: number): number => Math.max(0, Math.floor(coordinate + size / 2));
  const last = (coordinate: number): number => Math.min(size - 1, Math.floor(coordinate + size / 2));
  for (const { x, z, range } of viewers) {
    const from = { x, z };
    const [left, right, top, bottom] = [first(x - range), last(x + range), first(z - range), last(z + range)];
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const to = { x: column + 0.5 - size / 2, z: row + 0.5 - size / 2 };
        const dx = to.x - x;
        const dz = to.z - z;
        if (Math.sqrt(dx * dx + dz * dz) < range && !blocked(from, to)) counts[row * size + column]++;
      }
    }
  }
  return counts;
}
