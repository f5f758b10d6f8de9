import { describe, expect, it } from 'vitest';
import { hexSees, squareSees } from '../../../testing/grid-sight';
import { seededRandom } from '../../math/random';
import { eachHexVisible } from './hex-field';
import { HEX_LAYOUTS, STAGGERS } from './offset';
import { isOnBoard } from './tiling';
import { tilingOf } from './tilings';

const key = ({ x, z }) => `${x},${z}`;
const cellsOf = ({ columns, rows }) =>
  Array.from({ length: columns * rows }, (_, at) => ({ x: at % columns, z: Math.floor(at / columns) }));

const TILINGS = [
  { name: 'square', tiling: tilingOf('square', 'odd-q') },
  { name: 'sealed square', tiling: tilingOf('square', 'odd-q', true) },
  ...HEX_LAYOUTS.map((layout) => ({ name: layout, tiling: tilingOf('hex', layout) })),
];

const tilingSees = (tiling) => (from, to, size, opaque) =>
  tiling
    .paths(from, to)
    .some(
      (path) =>
        tiling.sealedAt(path, size, opaque) < 0 &&
        !path.slice(1, -1).some((cell) => isOnBoard(size, cell) && opaque(cell.x, cell.z)),
    );

const RULES = [
  ...TILINGS.map(({ name, tiling }) => ({ name, tiling, field: tiling.eachVisible, sees: tilingSees(tiling) })),
  ...[false, true].map((sealed) => ({
    name: `squareSees, sealed ${sealed}`,
    tiling: tilingOf('square', 'odd-q'),
    field: tilingOf('square', 'odd-q', sealed).eachVisible,
    sees: (from, to, size, opaque) => squareSees(from, to, size, opaque, sealed),
  })),
  ...HEX_LAYOUTS.map((layout) => ({
    name: `${layout} with an opaque rim`,
    tiling: tilingOf('hex', layout),
    field: (...rest) => eachHexVisible(STAGGERS[layout], ...rest),
    sees: (...rest) => hexSees(STAGGERS[layout], ...rest),
  })),
];

function randomMap(random, side) {
  const size = { columns: Math.floor(random(1, side)), rows: Math.floor(random(1, side)) };
  const share = random(0, 0.4);
  const walls = cellsOf(size).map(() => random() < share);
  const opaque = (x, z) => {
    if (!isOnBoard(size, { x, z })) throw new Error(`Asked about ${x},${z}, off the map.`);
    return walls[z * size.columns + x];
  };
  return { size, opaque, cells: cellsOf(size) };
}

function listed(field, origin, radius, size, opaque) {
  const keys = [];
  field(origin, radius, size, opaque, (x, z) => keys.push(key({ x, z })));
  return keys;
}

describe.each(RULES)('$name', ({ name, tiling, field, sees }) => {
  it('lists once each exactly the cells that a line reaches, plus lit walls on squares', () => {
    const random = seededRandom(1);
    for (let trial = 0; trial < 100; trial++) {
      const { size, opaque, cells } = randomMap(random, 28);
      const origin = cells[Math.floor(random(0, cells.length))];
      const radius = trial % 4 === 0 ? 100_000 : random(0, 24);
      const keys = listed(field, origin, radius, size, opaque);
      const shown = new Set(keys);
      const expected = cells.filter(
        (cell) =>
          tiling.distance(origin, cell) <= radius &&
          (sees(origin, cell, size, opaque) ||
            (name.includes('square') && opaque(cell.x, cell.z) && shown.has(key(cell)))),
      );
      expect(keys.sort()).toEqual(expected.map(key).sort());
    }
  });

  it('has no one-way floor pairs', () => {
    const random = seededRandom(2);
    for (let trial = 0; trial < 10; trial++) {
      const { size, opaque, cells } = randomMap(random, 18);
      const floors = cells.filter(({ x, z }) => !opaque(x, z));
      const fields = floors.map((cell) => new Set(listed(field, cell, 12.5, size, opaque)));
      const oneWay = floors.filter((from, a) =>
        floors.some((to, b) => fields[a].has(key(to)) !== fields[b].has(key(from))),
      );
      expect(oneWay).toEqual([]);
    }
  });
});

describe.each(TILINGS)('the $name tiling', ({ tiling }) => {
  const around = cellsOf({ columns: 7, rows: 7 }).map(({ x, z }) => ({ x: x - 3, z: z - 3 }));

  it.each([
    [1024, 1024],
    [1024, 1],
    [1, 1024],
    [3, 3],
  ])('asks about little more than a %i by %i map at any radius', (columns, rows) => {
    let asked = 0;
    let shown = 0;
    tiling.eachVisible(
      { x: 0, z: 0 },
      Infinity,
      { columns, rows },
      () => ++asked < 0,
      () => shown++,
    );
    expect(shown).toBe(columns * rows);
    expect(asked).toBeLessThan(3 * columns * rows);
  });

  it('shows only the origin below radius 1, and nothing from off the map or with no radius', () => {
    const from = (x, radius) => listed(tiling.eachVisible, { x, z: 1 }, radius, { columns: 3, rows: 3 }, () => false);
    expect([from(1, 0), from(1, 0.99), from(-1, 5), from(1, -1), from(1, NaN)]).toEqual([['1,1'], ['1,1'], [], [], []]);
  });

  it('finds each cell from places near its centre, with neighbours one step away', () => {
    expect(tiling.centre({ x: 0, z: 0 })).toEqual({ x: 0, z: 0 });
    for (const cell of around) {
      const { x, z } = tiling.centre(cell);
      for (let angle = 0; angle < 6.3; angle += 0.3) {
        expect(tiling.cellNear({ x: x + 0.49 * Math.sin(angle), z: z + 0.49 * Math.cos(angle) })).toEqual(cell);
      }
      for (const next of tiling.neighbours(cell)) expect(tiling.steps(cell, next)).toBe(1);
      const touching = tiling
        .neighbours(cell)
        .map(tiling.centre)
        .filter((next) => Math.abs(Math.hypot(next.x - x, next.z - z) - 1) < 1e-9);
      expect(touching).toHaveLength(tiling.neighbours(cell).length === 6 ? 6 : 4);
    }
  });

  it('draws the same paths both ways', () => {
    for (const to of around) {
      const from = { x: 1, z: -2 };
      expect(tiling.paths(to, from).map((path) => path.reverse())).toEqual(tiling.paths(from, to));
      expect(tiling.passedOver(to, from).reverse()).toEqual(tiling.passedOver(from, to));
    }
  });
});
