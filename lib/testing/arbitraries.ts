import fc from 'fast-check';
import { BOX_KINDS, type Box } from '../game/forest/cover';
import type { Point } from '../game/math/point';

export const SEEDED = { seed: 20_240_607, numRuns: 300 };

/** Whole numbers make exact touches common; thousandths cover the general case. */
export function between(low: number, high: number): fc.Arbitrary<number> {
  return fc.oneof(
    fc.integer({ min: Math.ceil(low), max: Math.floor(high) }),
    fc.integer({ min: low * 1000, max: high * 1000 }).map((value) => value / 1000),
  );
}

export function pointWithin(half: number): fc.Arbitrary<Point> {
  return fc.record({ x: between(-half, half), z: between(-half, half) });
}

/** Mostly small boxes, a few as large as `largest`, and sometimes none at all. */
export function boxesWithin(half: number, largest: number): fc.Arbitrary<Box[]> {
  const extent = fc.oneof({ weight: 30, arbitrary: between(0.05, 3) }, { weight: 1, arbitrary: between(1, largest) });
  const box = fc.record({
    kind: fc.constantFrom(...BOX_KINDS),
    x: between(-half, half),
    z: between(-half, half),
    hx: extent,
    hz: extent,
    ry: fc.oneof(fc.constantFrom(0, Math.PI / 2, Math.PI / 4), between(-7, 7)),
  });
  return fc.array(box, { maxLength: 40, size: 'max' });
}

/** As `boxesWithin`, with most boxes given heights: on the ground, sunk or floating. */
export function raisedBoxesWithin(half: number, largest: number): fc.Arbitrary<Box[]> {
  const heights = fc
    .tuple(fc.oneof(fc.constantFrom(0, 0.9), between(-1, 2)), between(0.01, 2))
    .map(([bottom, tall]) => ({ bottom, top: bottom + tall }));
  return fc
    .tuple(boxesWithin(half, largest), fc.infiniteStream(fc.option(heights)))
    .map(([boxes, stream]) => boxes.map((box) => ({ ...box, ...stream.next().value })));
}

/** Lines in any direction, along each axis, and of no length. */
export function linesWithin(half: number): fc.Arbitrary<[Point, Point][]> {
  return fc.array(fc.tuple(pointWithin(half), pointWithin(half)), { minLength: 1, maxLength: 4 }).map((pairs) =>
    pairs.flatMap(([a, b]): [Point, Point][] => [
      [a, b],
      [b, a],
      [a, { x: a.x, z: b.z }],
      [a, { x: b.x, z: a.z }],
      [a, a],
    ]),
  );
}
