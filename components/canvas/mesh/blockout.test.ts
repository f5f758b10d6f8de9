import { finish } from '@/lib/analysis/job';
import { block, geometryFrom } from '@/lib/testing/meshes';
import { Triangle, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { findCreases } from './creases';
import { sectionOf } from './section';

const box = block('Box', [0, 0, 0], [4, 2, 3]);
const reversed = (part) => ({
  ...part,
  triangles: part.triangles.map((_, at, all) => all[at - (at % 9) + 6 - 3 * Math.floor((at % 9) / 3) + (at % 3)]),
});

function lidArea(part, height) {
  const geometry = geometryFrom([part]);
  const { lids } = finish(sectionOf(geometry, finish(findCreases(geometry)), [0], height));
  let area = 0;
  for (let at = 0; at < lids.length; at += 9)
    area += new Triangle(...[0, 3, 6].map((corner) => new Vector3().fromArray(lids, at + corner))).getArea();
  return area;
}

test('a box has twelve edges and no diagonals, and a plane has its rim', () => {
  const plane = { name: 'Plane', triangles: box.triangles.slice(0, 18) };
  const creases = finish(findCreases(geometryFrom([box, plane])));
  expect(creases.map(({ edges, closed }) => [edges.length / 2, closed])).toEqual([
    [12, true],
    [4, false],
  ]);
});

test('a cut solid gets a lid, less its hollows', () => {
  expect(lidArea(box, 1)).toBeCloseTo(12);
  expect(lidArea(box, 2.5)).toBe(0);
  const hollow = reversed(block('Hollow', [1, 0.2, 1], [3, 1.8, 2]));
  expect(lidArea({ ...box, triangles: [...box.triangles, ...hollow.triangles] }, 1)).toBeCloseTo(10);
});

test('a room gets no lid, whether it faces inward or is only planes, but a wall without a base does', () => {
  const sidesOf = (part) => ({ ...part, triangles: part.triangles.filter((_, at) => at < 36 || at >= 72) });
  expect(lidArea(reversed(box), 1)).toBe(0);
  expect(lidArea(sidesOf(box), 1)).toBe(0);
  expect(lidArea(sidesOf(block('Wall', [0, 0, 0], [4, 2, 0.25])), 1)).toBeCloseTo(1);
});
