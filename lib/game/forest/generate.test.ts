import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import type { Point } from '../math/point';
import { generateForest } from './generate';

const grow = (size = 480, growth = {}) => generateForest(size, { seed: 1, trees: 1, props: 1, ...growth });
const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.z - b.z);
const { boxes, saplings } = grow();
const ofKind = (kind: string) => boxes.filter((box) => box.kind === kind);
const props = boxes.filter((box) => box.kind !== 'tree');

function expectSpread(values: number[], low: number, high: number) {
  const [least, most, slack] = [Math.min(...values), Math.max(...values), (high - low) / 10];
  expect(least).toBeGreaterThan(low - 0.002);
  expect(least).toBeLessThan(low + slack);
  expect(most).toBeLessThan(high + 0.002);
  expect(most).toBeGreaterThan(high - slack);
}

test('a seed always grows the same forest, because saved scenarios hold only the seed', () => {
  const digest = (forest: object) => createHash('sha256').update(JSON.stringify(forest)).digest('hex').slice(0, 16);
  expect(digest(grow())).toMatchInlineSnapshot(`"ff2dfe6951ea8ac6"`);
  expect(digest(grow(128, { seed: 7, trees: 0.5, props: 2 }))).toMatchInlineSnapshot(`"a9aad89fad2e2f56"`);
  expect(grow(128, { seed: 2 })).not.toEqual(grow(128));
});

test('the standard map has Lullwood’s densities', () => {
  const seeds = [1, 2, 3, 4, 5].map((seed) => grow(480, { seed }).boxes).flat();
  expect(ofKind('tree').length + saplings.length).toBe(5200);
  for (const [kind, expected] of Object.entries({ tree: 3060, log: 215, rock: 325, bramble: 180 })) {
    const mean = seeds.filter((box) => box.kind === kind).length / 5;
    expect(Math.abs(mean / expected - 1), kind).toBeLessThan(0.1);
  }
});

test('sizes fill their ranges, and only large trees are cover', () => {
  expectSpread(
    saplings.map(({ scale }) => scale),
    0.7,
    1.4,
  );
  expectSpread(
    ofKind('tree').map(({ hx }) => hx),
    0.686,
    1.176,
  );
  expectSpread(
    ofKind('log').map(({ hx, hz }) => Math.max(hx, hz)),
    1.3,
    2.4,
  );
  expectSpread(
    ofKind('log').map(({ hx, hz }) => Math.min(hx, hz)),
    0.35,
    0.6,
  );
  expectSpread(
    ofKind('rock').map(({ hx }) => hx),
    0.9,
    1.8,
  );
  expectSpread(
    ofKind('rock').map(({ hx, hz }) => hz / hx),
    0.7,
    1.2,
  );
  expectSpread(
    ofKind('bramble').map(({ hx }) => hx),
    0.8,
    1.5,
  );
  expectSpread(
    props.map(({ ry }) => ry),
    0,
    2 * Math.PI,
  );
  expectSpread(
    boxes.flatMap(({ x, z }) => [x, z]),
    -236,
    236,
  );
  expect(ofKind('tree').every(({ hx, hz, ry }) => hx === hz && ry === 0)).toBe(true);
});

test('the spawn is clear, and the glade has no trees', () => {
  expect([...boxes, ...saplings].filter((item) => apart(item, { x: 0, z: 0 }) < Math.sqrt(40))).toEqual([]);
  expect([...ofKind('tree'), ...saplings].filter((tree) => apart(tree, { x: 34, z: -28 }) < 22)).toEqual([]);
});

test('props keep clear of each other and of trunks, twelve to a chunk at most', () => {
  const chunkOf = ({ x, z }: Point) => `${Math.floor(x / 60)},${Math.floor(z / 60)}`;
  const chunks = props.map(chunkOf);
  for (const prop of props) {
    expect(props.some((other) => other !== prop && apart(prop, other) < 3.5)).toBe(false);
    expect(saplings.some((tree) => apart(prop, tree) < Math.max(prop.hx, prop.hz) + 0.35 * tree.scale)).toBe(false);
  }
  expect(Math.max(...chunks.map((chunk) => chunks.filter((other) => other === chunk).length))).toBe(12);
});

test('counts follow area and density, and a crowded map still finishes', () => {
  const trees = (size: number, density: number) =>
    Object.values(grow(size, { trees: density, props: 0 })).flat().length;
  expect([trees(240, 1), trees(240, 2), trees(240, 0)]).toEqual([1300, 2600, 0]);
  expect(grow(16, { trees: 10, props: 10 }).boxes.length).toBeGreaterThan(0);
});
