import { expect, test } from 'vitest';
import { boxOf, sceneOf } from '../../testing/scenes';
import { forestOf } from './forest';

const grown = (generate = {}, rest = {}) => forestOf(sceneOf({ world: { size: 96, generate, ...rest } }).world);

test('nothing grows unless the world asks', () => {
  expect(forestOf(sceneOf().world).boxes).toEqual([]);
});

test('removed boxes go, and placed ones follow the generated', () => {
  const rock = boxOf('rock', 0, 0);
  const edited = grown({ removed: [0, 2] }, { boxes: [rock] });
  const { boxes } = grown();
  expect(edited.boxes).toEqual([boxes[1], ...boxes.slice(3), rock]);
  expect(edited.generatedIds.slice(0, 2)).toEqual([1, 3]);
});

test('a clearing empties its disc, across the seam too', () => {
  const nearWestEdge = (wrap: boolean) => {
    const { boxes, saplings } = grown({ clearings: [{ x: 48, z: 0, radius: 20 }] }, { wrap });
    return [...boxes, ...saplings].filter(({ x, z }) => Math.hypot(x + 48, z) < 20).length;
  };
  expect(nearWestEdge(true)).toBe(0);
  expect(nearWestEdge(false)).toBeGreaterThan(0);
});
