import { describe, expect, it } from 'vitest';
import { squareSees } from '../../../testing/grid-sight';
import { squareLine, squarePaths } from './square';
import { eachSquareVisible } from './square-field';

const SIZE = { columns: 61, rows: 61 };
const at = (x, z) => ({ x: 30 + x, z: 30 + z });
const wallsAt =
  (...walls) =>
  (x, z) =>
    walls.some(([dx, dz]) => x === 30 + dx && z === 30 + dz);
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, step) => from + step);

function field(radius, opaque, sealed = false, origin = at(0, 0)) {
  const shown = new Set();
  eachSquareVisible(origin, radius, SIZE, opaque, (x, z) => shown.add(`${x - 30},${z - 30}`), sealed);
  return shown;
}

describe('square lines', () => {
  it('hold both ends and settle a tie by direction', () => {
    expect(squareLine(at(0, 0), at(0, 0))).toEqual([at(0, 0)]);
    expect(squareLine(at(0, 0), at(2, 1))).toEqual([at(0, 0), at(1, 1), at(2, 1)]);
    expect(squareLine(at(2, 1), at(0, 0))).toEqual([at(2, 1), at(1, 0), at(0, 0)]);
  });

  it('tie for 408 of the 1,256 offsets within 20', () => {
    const ends = range(-20, 20).flatMap((x) =>
      range(-20, 20)
        .filter((z) => (x || z) && x * x + z * z <= 400)
        .map((z) => at(x, z)),
    );
    expect(ends).toHaveLength(1256);
    expect(ends.filter((end) => squarePaths(at(0, 0), end).length === 2)).toHaveLength(408);
  });

  it('are blocked by neither end', () => {
    expect(squareSees(at(0, 0), at(1, 0), SIZE, () => true)).toBe(true);
    expect(squareSees(at(0, 0), at(2, 0), SIZE, wallsAt([1, 0]))).toBe(false);
  });

  it('give the same answer both ways past a wall', () => {
    expect(squareSees(at(0, 0), at(2, 1), SIZE, wallsAt([1, 0]))).toBe(true);
    expect(squareSees(at(2, 1), at(0, 0), SIZE, wallsAt([1, 0]))).toBe(true);
  });
});

describe('the square field', () => {
  it('is a circle that includes its edge', () => {
    expect(field(6, () => false).size).toBe(113);
    expect(field(Math.sqrt(13), () => false).has('3,2')).toBe(true);
    expect(field(3.6, () => false).has('3,2')).toBe(false);
  });

  it.each([false, true])('shows every wall of a room from every spot, sealed %s', (sealed) => {
    const outside = (x, z) => Math.abs(x - 30) > 7 || Math.abs(z - 30) > 3;
    for (const x of range(-7, 7)) {
      for (const z of range(-3, 3)) expect(field(30, outside, sealed, at(x, z)).size).toBe(17 * 9);
    }
  });

  it.each([
    [1, [3, 7, 11]],
    [2, [1, 3, 5]],
  ])('widens the shadow of a pillar %i away', (away, widths) => {
    const shown = field(30, wallsAt([away, 0]));
    expect([4, 8, 12].map((x) => range(-12, 12).filter((z) => !shown.has(`${x},${z}`)).length)).toEqual(widths);
  });

  it('has no blind corner in any orientation', () => {
    for (const turn of range(0, 7)) {
      const turned = (x, z) => (turn & 4 ? [z, x] : [x, z]).map((value, axis) => (turn & (1 << axis) ? -value : value));
      expect(field(10, wallsAt(...range(1, 8).map((x) => turned(x, 0)))).has(turned(2, 1).join())).toBe(true);
    }
  });

  it.each([false, true])('obeys the diagonal gap setting as the line does, sealed %s', (sealed) => {
    const walls = wallsAt([1, 0], [0, 1]);
    for (const away of [1, 4]) {
      expect(field(9, walls, sealed).has(`${away},${away}`)).toBe(!sealed);
      expect(squareSees(at(0, 0), at(away, away), SIZE, walls, sealed)).toBe(!sealed);
    }
  });
});
