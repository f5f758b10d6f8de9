import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boxesWithin, linesWithin, SEEDED } from '../../testing/arbitraries';
import { bruteForceHits } from '../../testing/brute-force';
import { boxOf, forestWith } from '../../testing/scenes';
import type { Box } from './cover';
import { Ray } from './ray';

function walk(boxes: Box[], [x0, z0, x1, z1]: number[], span = Infinity) {
  const forest = forestWith(boxes, span);
  const ray = new Ray().aim({ x: x0, z: z0 }, { x: x1, z: z1 }, span);
  const exact = forest.blocks('exact', ray);
  const cells: number[][] = [];
  const samples: number[][] = [];
  const sampled = forest.blocks('sampled', ray, {
    cell: (x, z) => cells.push([x, z]),
    sample: (x, z) => samples.push([x, z]),
  });
  return { exact, sampled, box: ray.box, cells, samples };
}

test('a log that overhangs from a cell the line never enters leaks', () => {
  const line = [6, -6, 7.9, 6];
  const leak = walk([boxOf('log', 9, 0, 2.4, 0.35)], line);
  expect(leak).toMatchObject({
    exact: true,
    sampled: false,
    cells: [
      [0, -8],
      [0, 0],
    ],
  });
  expect(leak.samples.map(([, z]) => z)).toEqual([-6, -3, 0, 3, 6]);
  expect(walk([boxOf('log', 6.5, 0, 2.4, 0.35)], line)).toMatchObject({ exact: true, sampled: true });
});

test('centred at 9.5 the same log ends short of the line, so both walks are clear', () => {
  expect(walk([boxOf('log', 9.5, 0, 2.4, 0.35)], [6, -6, 7.9, 6])).toMatchObject({ exact: false, sampled: false });
});

test('a box whose cell is cut between two samples leaks', () => {
  expect(walk([boxOf('rock', 8.3, 7.7, 0.2)], [7.4, 6.8, 9.4, 8.8])).toMatchObject({ exact: true, sampled: false });
});

test('the first box filed ends the walk, though another is nearer', () => {
  expect(walk([boxOf('rock', 6, 1, 0.5), boxOf('rock', 2, 1, 0.5)], [0, 1, 7.5, 1]).box).toBe(0);
});

test('a line of no length takes one step', () => {
  expect(walk([], [1, 1, 1, 1]).samples).toHaveLength(2);
});

test('cells beyond the seam are read', () => {
  expect(walk([boxOf('rock', -22, 1)], [20, 1, -18, 1], 48).sampled).toBe(true);
  expect(walk([boxOf('rock', 0, 1)], [20, 1, -18, 1], 48).sampled).toBe(false);
});

test.each([Infinity, 48, 17])('it never blocks a clear line, with span %d', (span) => {
  let blocked = 0;
  const property = fc.property(boxesWithin(30, 8), linesWithin(40), (boxes, lines) => {
    const forest = forestWith(boxes, span);
    for (const [from, to] of lines) {
      const ray = new Ray().aim(from, to, span);
      if (!forest.blocks('sampled', ray)) continue;
      blocked++;
      expect(bruteForceHits([boxes[ray.box]], from, to, span)[0]).toBeLessThanOrEqual(1);
    }
  });
  fc.assert(property, SEEDED);
  expect(blocked).toBeGreaterThan(100);
});
