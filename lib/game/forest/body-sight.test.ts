import fc from 'fast-check';
import { expect, test } from 'vitest';
import { between, linesWithin, raisedBoxesWithin, SEEDED } from '../../testing/arbitraries';
import { bruteForceHit3d, bruteForceHits, copiesNear } from '../../testing/brute-force';
import { boxOf, forestWith } from '../../testing/scenes';
import { firstHit, screensOn, visibleShare, visibleSpans } from './body-sight';
import { heightsOf } from './heights';
import { Ray } from './ray';

const RAYS = 100;
const BODY = 1.8;

test.each([
  ['a crowded map', 10, Infinity],
  ['a wrapped map', 16, 32],
  ['long lines', 60, Infinity],
])('exact exposure agrees with dense rays: %s', (_, half, span) => {
  let partial = 0;
  // An eye exactly level with a face has rays that only touch the box at the eye itself.
  const eyes = between(0, 3).map((eye) => eye + 0.0003);
  const property = fc.property(raisedBoxesWithin(half, half), linesWithin(half), eyes, (boxes, lines, eye) => {
    const forest = forestWith(boxes, span);
    for (const [from, target] of lines.slice(0, 5)) {
      const ray = new Ray().aim(from, target, span);
      const to = { x: from.x + ray.dx, z: from.z + ray.dz };
      const copies = boxes.flatMap((box) => copiesNear(box, from, span));
      const flat = bruteForceHits(copies, from, to);
      const solids = copies.filter((_, at) => flat[at] < Infinity).map((box) => ({ ...box, ...heightsOf(box) }));
      const screens = screensOn(forest, ray, eye);
      const spans = visibleSpans(screens, BODY);
      const rays = Array.from({ length: RAYS }, (_, at) => {
        const y = ((at + Math.SQRT1_2) / RAYS) * BODY;
        return { y, t: Math.min(...solids.map((box) => bruteForceHit3d(box, { ...from, y: eye }, { ...to, y }))) };
      });
      const wrong = rays.filter(({ y, t }) => {
        const shows = spans.some(([low, high]) => low < y && y < high);
        return t === Infinity ? !shows : shows || !(Math.abs(firstHit(screens, eye, y)!.t - t) < 1e-6);
      });
      expect(wrong).toEqual([]);
      const share = rays.filter(({ t }) => t === Infinity).length / RAYS;
      expect(Math.abs(visibleShare(screens, BODY) - share)).toBeLessThanOrEqual(spans.length / RAYS);
      if (share > 0 && share < 1) partial++;
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 80 });
  expect(partial).toBeGreaterThan(15);
});

const wall = (x, bottom, top) => ({ ...boxOf('wall', x, 0, 0.5, 2), bottom, top });
const shown = (boxes, eye, x = 10) =>
  visibleShare(screensOn(forestWith(boxes), new Ray().aim({ x: 0, z: 0 }, { x, z: 0 }, Infinity), eye), BODY);

test.each([
  ['inside a box', wall(0, 0, 2), 1, 0],
  ['above a box', wall(0, 0, 0.5), 1, 1],
  ['below a box', wall(0, 2, 3), 1, 1],
  ['level with a top', wall(5, 0, 0.9), 0.9, 0.5],
])('an eye %s', (_, box, eye, share) => expect(shown([box], eye)).toBeCloseTo(share, 9));

test.each([0.3, 0.5, 2])('nothing shows through the joint of stacked boxes, from an eye at %d', (eye) => {
  expect(shown([wall(5, 0, 0.3), wall(5, 0.1 + 0.2, 4)], eye)).toBe(0);
});

test('a wall counts once wherever it stands on a long line', () => {
  const boxes = Array.from({ length: 199 }, (_, at) => wall(at + 1.5, 0, 1));
  const screens = screensOn(forestWith(boxes), new Ray().aim({ x: 0, z: 0 }, { x: 200, z: 0 }, Infinity), 1);
  expect(screens.map(({ box }) => box).sort((a, b) => a - b)).toEqual(boxes.map((_, at) => at));
});
