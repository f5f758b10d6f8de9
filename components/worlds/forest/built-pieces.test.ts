import { edgeDistance } from '@/lib/game/forest/cover';
import { expect, test } from 'vitest';
import { doorLeaf, fencePanels, floorUnder } from './built-pieces';

const SPAN = 240;
const box = (kind, more) => ({ kind, x: 3, z: 4, hx: 1, hz: 1, ry: 0.7, ...more });

test('a fence’s panels lie on it and add up to its length, whichever way it runs', () => {
  for (const fence of [box('fence', { hx: 8, hz: 0.1 }), box('fence', { hx: 0.1, hz: 8 })]) {
    const panels = fencePanels(fence);
    expect(panels.reduce((sum, { hx }) => sum + hx, 0)).toBeCloseTo(8);
    expect(panels.map((panel) => edgeDistance(fence, panel, SPAN))).toEqual(Array(10).fill(0));
  }
});

test('only a closed door fills its doorway', () => {
  const gap = (open) => edgeDistance(doorLeaf(box('door', { hz: 0.1, open })), { x: 3, z: 4 }, SPAN);
  expect(gap(false)).toBe(0);
  expect(gap(true)).toBeGreaterThan(0.9);
});

test('a raised guard stands over the highest box that is under their feet', () => {
  const forest = { span: SPAN, boxes: [box('wall', { top: 2 }), box('wall', { bottom: 6, top: 7 })] };
  expect([1, 2, 4].map((y) => floorUnder(forest, { x: 3, z: 4 }, y))).toEqual([1, 2, 2]);
  expect(floorUnder(forest, { x: 9, z: 4 }, 4)).toBe(0);
});
