import { expect, test } from 'vitest';
import { boxOf, forestWith, sceneOf } from '../../testing/scenes';
import { seededRandom } from '../math/random';
import { toLocal, type Box } from './cover';
import { Forest } from './forest';
import { obstacleAt, obstacleOnWay, obstaclesOf, slide, stopsPlayer } from './movement';

const RADIUS = 0.6;
const stops = (box: Box, x: number, z: number) => obstacleAt(forestWith([box]), { x, z }, RADIUS) !== undefined;
const origin = { x: 0, z: 0 };

test.each(['rock', 'wall'] as const)('a %s stops the player with square corners, strictly', (kind) => {
  expect(stops(boxOf(kind, 0, 0), 1.59, 1.59)).toBe(true);
  expect(stops(boxOf(kind, 0, 0), 1.6, 0)).toBe(false);
  expect(stops(boxOf(kind, 0, 0, 3, 0.2, Math.PI / 4), 2, -2)).toBe(true);
  expect(stops(boxOf(kind, 0, 0, 3, 0.2, Math.PI / 4), 2, 2)).toBe(false);
});

test.each(['log', 'bramble'] as const)('a %s is walkable', (kind) => {
  expect(slide(forestWith([boxOf(kind, 3, 0)]), origin, 6, 0, RADIUS).x).toBeCloseTo(6);
});

test.each([
  [1, 0.95],
  [2.4, 2.6864],
])('a tree of scale %d stops the player within %d', (scale, clearance) => {
  const tree = boxOf('tree', 0, 0, 0.49 * scale);
  expect(stops(tree, (clearance - 0.01) * 0.6, (clearance - 0.01) * 0.8)).toBe(true);
  expect(stops(tree, (clearance + 0.01) * 0.6, (clearance + 0.01) * 0.8)).toBe(false);
});

test('the player slides along a thin wall and cannot jump it', () => {
  const end = slide(forestWith([boxOf('wall', 2, 0, 0.01, 50)]), origin, 20, 20, RADIUS);
  expect(end.x).toBeGreaterThan(0.9);
  expect(end.x).toBeLessThan(1.4);
  expect(end.z).toBeCloseTo(20);
});

test.each([0.3, Math.PI / 4, -1, 2.5])('a push along one axis slides along a wall turned by %d', (ry) => {
  const forest = forestWith([boxOf('wall', 3, 0, 0.1, 50, ry)]);
  const end = slide(forest, origin, 20, 0, RADIUS);
  expect(Math.abs(end.z)).toBeGreaterThan(4);
  expect(Math.abs(toLocal(forest.boxes[0], end, Infinity).x)).toBeLessThan(0.1 + 2 * RADIUS);
  expect(obstacleOnWay(forest, origin, end, RADIUS)).toBeUndefined();
});

test('the player rounds a tree, and stops when head on to a wall or in a corner', () => {
  expect(slide(forestWith([boxOf('tree', 3, 0.3, 0.49)]), origin, 10, 0, RADIUS).x).toBeGreaterThan(6);
  expect(slide(forestWith([boxOf('wall', 3, 0, 0.1, 50, 0.02)]), origin, 10, 0, RADIUS).z).toBe(0);
  const corner = forestWith([0.6, -0.6].map((ry) => boxOf('wall', 6, 0, 0.1, 20, ry)));
  const end = slide(corner, { x: 0, z: 2 }, 30, 0, RADIUS);
  expect(end.x).toBeLessThan(6);
  expect(slide(corner, end, 0.5, 0, RADIUS)).toEqual(end);
});

test('a player put inside a rock can walk out', () => {
  expect(slide(forestWith([boxOf('rock', 0, 0)]), origin, 3, 0, RADIUS).x).toBeCloseTo(3);
});

test('the rim stops the player unless the map wraps', () => {
  expect(slide(forestWith([]), { x: 235, z: -235 }, 10, -10, RADIUS)).toEqual({ x: 236, z: -236 });
  expect(slide(forestWith([], 480), { x: 235, z: 0 }, 10, 0, RADIUS).x).toBeCloseTo(-235);
  expect(slide(forestWith([boxOf('rock', -239.5, 0)], 480), { x: 235, z: 0 }, 10, 0, RADIUS).x).toBeLessThan(238.9);
  expect(obstacleAt(forestWith([boxOf('rock', -239.5, 0)], 480), { x: 239, z: 0 }, RADIUS)).toBeDefined();
});

test.each([false, true])('the indexed search matches a test of every obstacle, saplings included (wrap %s)', (wrap) => {
  const forest = new Forest(sceneOf({ world: { size: 96, wrap, generate: {} } }).world);
  const random = seededRandom(5);
  for (const sapling of forest.saplings) expect(obstacleAt(forest, sapling, RADIUS)).toBeDefined();
  for (let trial = 0; trial < 2000; trial++) {
    const [point, radius] = [{ x: random(-48, 48), z: random(-48, 48) }, random(0.05, 2)];
    const stopped = obstaclesOf(forest).some((obstacle) => stopsPlayer(obstacle, point, radius, forest.span));
    expect(obstacleAt(forest, point, radius) !== undefined).toBe(stopped);
  }
});
