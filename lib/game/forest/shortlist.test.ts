import fc from 'fast-check';
import { expect, test } from 'vitest';
import { between, boxesWithin, pointWithin, SEEDED } from '../../testing/arbitraries';
import { bruteForceGap, copiesNear } from '../../testing/brute-force';
import { buildCoverIndex } from './cover-index';
import { Shortlist } from './shortlist';

test.each([Infinity, 48, 17])('it lists each box or copy within reach once, with span %d', (span) => {
  const half = Math.min(span / 2, 60);
  const property = fc.property(boxesWithin(30, 8), pointWithin(60), between(0, half), (boxes, point, reach) => {
    const { count, ids, offsets } = new Shortlist().around(buildCoverIndex(boxes, span), point.x, point.z, reach);
    const keyOf = (id: number, x: number, z: number) => [id, Math.round(x * 1000), Math.round(z * 1000)].join();
    const listed = Array.from({ length: count }, (_, at) => keyOf(ids[at], offsets[at * 2], offsets[at * 2 + 1]));
    expect(new Set(listed).size).toBe(count);
    const wrong: string[] = [];
    boxes.forEach((box, id) => {
      for (const copy of copiesNear(box, point, span)) {
        const key = keyOf(id, point.x - copy.x, point.z - copy.z);
        const gap = bruteForceGap(copy, point);
        if (listed.includes(key) ? gap > reach + Math.hypot(box.hx, box.hz) : gap <= reach) wrong.push(key);
      }
    });
    expect(wrong).toEqual([]);
  });
  fc.assert(property, { ...SEEDED, numRuns: 100 });
});
