import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { file, imported, levelIn, shapesLayer, tiledMap } from '../../../testing/levels';
import { readSource } from '../../read';

const sample = (name) =>
  file(name, readFileSync(new URL(`../../../../fixtures/cases/${name}`, import.meta.url), 'utf8'));
const caseOf = (name, ...endings) => levelIn(...['tmx', ...endings].map((ending) => sample(`tiled-${name}.${ending}`)));
const rowsOf = async (level) => (await imported(level)).scenario.world.rows.join('/');
/** Each as its left, right, top and bottom. */
const boxesOf = async (level) =>
  (await imported(level, { target: 'forest' })).scenario.world.boxes.map(({ x, z, hx, hz }) => [
    x - hx,
    x + hx,
    z - hz,
    z + hz,
  ]);
const props = (values) => Object.entries(values).map(([name, value]) => ({ name, value }));
const walls = (width, data) => ({ type: 'tilelayer', name: 'Walls', width, height: data.length / width, data });
const withShape = (shape, tileset = {}) => ({
  tilesets: [
    { firstgid: 1, tilewidth: 32, tileheight: 32, tiles: [{ id: 0, objectgroup: { objects: [shape] } }], ...tileset },
  ],
});
const near = (x, z) => ({ x: expect.closeTo(x), z: expect.closeTo(z) });

describe('templates', () => {
  test('an instance has its properties', async () =>
    expect(await boxesOf(caseOf('template-property', 'tx'))).toEqual([[2, 3, 1, 2]]));

  test('a gid is in the template’s own tileset', async () =>
    expect(await boxesOf(caseOf('template-gid', 'tx', 'tsx'))).toEqual([[2, 3, 1, 2]]));

  test('properties are overridden one at a time', () => {
    const template = file('a.tj', { type: 'template', object: { properties: props({ solid: true, fov: 50 }) } });
    const map = tiledMap([shapesLayer({ template: 'a.tj', properties: props({ solid: false }) })]);
    expect(levelIn(map, template).layers[0].objects).toMatchObject([{ solid: false, cone: 50 }]);
  });
});

describe('tiles', () => {
  test('a large tile reaches up and right', async () =>
    expect(await rowsOf(caseOf('tile-larger-than-grid'))).toBe('...../.##../.##..'));

  test('unless it is drawn at the size of the grid', async () => {
    const tileset = withShape({ width: 64, height: 64 }, { tilewidth: 64, tileheight: 64, tilerendersize: 'grid' });
    expect(await boxesOf(tiledMap([walls(2, [0, 0, 1, 0])], tileset))).toEqual([[0, 1, 1, 2]]);
  });

  test('a large picture with no shape blocks whole, with a note', async () => {
    const map = tiledMap([walls(1, [0, 1])], { tilesets: [{ firstgid: 1, tiles: [{ id: 0, imageheight: 64 }] }] });
    expect(await rowsOf(map)).toBe('#.../#.../..../....');
    expect((await imported(map)).notes).toContainEqual(expect.stringContaining('all of its picture'));
  });

  test('an offset moves it', async () => expect(await rowsOf(caseOf('tile-offset'))).toBe('...../..#../.....'));

  test('collision shapes are exact in a forest, and whole cells on a board', async () => {
    const level = caseOf('tile-collision-shape');
    expect(await boxesOf(level)).toEqual([
      [1, 2, 1, 1.25],
      [3, 4, 1.75, 2],
    ]);
    expect(await rowsOf(level)).toBe('...../.#.#./.....');
    expect((await imported(level)).notes).toContainEqual(expect.stringContaining('collision shapes to whole cells'));
  });

  test.each([
    [0x8, [0.5, 1, 0, 0.25]],
    [0x4, [0, 0.5, 0.75, 1]],
    [0x2, [0, 0.25, 0, 0.5]],
    [0xa, [0.75, 1, 0, 0.5]],
    [0x6, [0, 0.25, 0.5, 1]],
    [0xe, [0.75, 1, 0.5, 1]],
  ])('a shape follows the flips %d', async (flips, box) =>
    expect(await boxesOf(tiledMap([walls(1, [flips * 2 ** 28 + 1])], withShape({ width: 16, height: 8 })))).toEqual([
      box,
    ]),
  );

  test('a row of thin tiles is one box', async () =>
    expect(await boxesOf(tiledMap([walls(3, [1, 1, 1])], withShape({ width: 32, height: 8 })))).toEqual([
      [0, 3, 0, 0.25],
    ]));

  test('a tile object’s shape is stretched, flipped and aligned with it', async () => {
    const object = { gid: 0x80000001, x: 64, y: 64, width: 64, height: 64 };
    const tileset = withShape({ width: 16, height: 8 }, { objectalignment: 'center' });
    expect(await boxesOf(tiledMap([shapesLayer(object)], tileset))).toEqual([[2, 3, 1, 1.5]]);
  });
});

describe('objects', () => {
  const guardWith = (values, ...others) =>
    levelIn(tiledMap([shapesLayer({ id: 1, name: 'Guard', point: true, properties: props(values) }, ...others)]));

  test('each has its own visibility', () =>
    expect(caseOf('hidden-objects').layers[0].objects.map(({ hidden }) => !!hidden)).toEqual([
      true,
      true,
      true,
      false,
      false,
    ]));

  test.each([
    [{ Direction: 'north-west' }, { facing: 225 }, undefined],
    [{ facing: '90' }, { facing: 90 }, '0 down and 90 right'],
    [{ angle: 90 }, { facing: 0 }, '0 right and 90 down'],
    [{ field_of_view: 60 }, { cone: 60 }, undefined],
    [{ viewDistance: 5 }, { range: 160 }, 'in cells'],
    [{ speed: 48 }, { speed: 48 }, 'in pixels'],
    [{ fov: 'wide' }, {}, 'skipped where it is "wide"'],
    [{ path: 9 }, {}, 'object 9, which the map does not have'],
  ])('%o', (values, traits, note) => {
    const { layers, notes } = guardWith(values);
    expect(layers[0].objects[0]).toMatchObject(traits);
    expect(notes).toEqual(note ? [expect.stringContaining(note)] : []);
  });

  test('a guard walks the polygon that it names, which is not a second guard', async () => {
    const polygon = [
      [0, 0],
      [64, 0],
      [64, 64],
    ].map(([x, y]) => ({ x, y }));
    const level = guardWith({ path: 2, fov: 70 }, { id: 2, name: 'Guard round', x: 32, y: 32, polygon });
    const { scenario } = await imported(level, { target: 'forest' });
    expect(scenario.predators).toMatchObject([
      { cone: 70, repeat: 'loop', patrol: [near(1, 1), near(3, 1), near(3, 3)] },
    ]);
    expect(scenario.world.boxes).toEqual([]);
  });

  test('a path may be a line, or a ring of points', () => {
    const line = { id: 2, x: 10, y: 0, polyline: [0, 5].map((y) => ({ x: 0, y })) };
    expect(guardWith({ path: 2 }, line).layers[0].objects).toMatchObject([
      { patrol: [near(10, 0), near(10, 5)], loops: false },
      { role: 'ignore' },
    ]);
    const ring = [2, 3].map((id) => ({ id, x: id, point: true, properties: props({ next: 5 - id }) }));
    expect(guardWith({ patrol: '2' }, ...ring).layers[0].objects[0]).toMatchObject({
      patrol: [near(2, 0), near(3, 0)],
      loops: true,
    });
  });
});

describe('worlds', () => {
  const [world, first, second] = ['two-maps.world', 'monster-spawn.tmx', 'tile-offset.tmx'].map((name) =>
    sample(`tiled-${name}`),
  );

  test('each map is a level', async () => {
    const { levels } = readSource([second, world, first]);
    expect(levels.map(({ name }) => name)).toEqual(['tiled-monster-spawn', 'tiled-tile-offset']);
    expect(await rowsOf(levels[1])).toBe('...../..#../.....');
    expect(levels[1].notes.join()).not.toContain('skipped');
  });

  test('missing maps are named', () => {
    expect(() => levelIn(world)).toThrow(/Tiled world.*"tiled-monster-spawn.tmx" and "tiled-tile-offset.tmx"/);
    expect(levelIn(world, first).notes).toContainEqual(expect.stringContaining('"tiled-tile-offset.tmx"'));
  });

  test('a file is looked for from the file that names it', () => {
    const found = {
      'maps/a.tmj': tiledMap([shapesLayer({ template: '../things/b.tj' })]),
      'things/b.tj': file('', { object: { gid: 1 }, tileset: { firstgid: 1, source: 'c.tsj' } }),
      'things/c.tsj': file('', { tiles: [{ id: 0, type: 'Crate' }] }),
    };
    const { levels } = readSource(
      [file('w.world', { maps: [{ fileName: 'maps/a.tmj' }] })],
      (path) => found[path]?.bytes,
    );
    expect(levels[0].layers[0].objects[0].sort).toBe('Crate');
  });
});

describe('diamonds', () => {
  test('an isometric map is its own grid', async () => {
    const objects = shapesLayer(
      { x: 64, y: 0, width: 32, height: 64 },
      { gid: 1, x: 32, y: 128, width: 64, height: 96 },
    );
    const map = tiledMap([walls(2, [0, 1]), objects], { orientation: 'isometric', tilewidth: 64 });
    expect(await rowsOf(map)).toBe('.##./..#./..../#...');
  });

  test.each([
    ['x', 'odd'],
    ['x', 'even'],
    ['y', 'odd'],
    ['y', 'even'],
  ])('staggered along %s, %s: each cell is the square under its middle', (staggeraxis, staggerindex) => {
    const data = Array.from({ length: 16 }, (_, cell) => cell + 1);
    const push = (line) => (line % 2 === +(staggerindex === 'odd') ? 0.5 : 0);
    const middles = data.map((_, cell) => {
      const [x, y] = [cell % 4, cell >> 2];
      const [across, down] = staggeraxis === 'y' ? [x + push(y), y / 2] : [x / 2, y + push(x)];
      return { point: true, x: 64 * across + 32, y: 32 * down + 16 };
    });
    const header = { orientation: 'staggered', tilewidth: 64, staggeraxis, staggerindex };
    const { grid, layers } = levelIn(tiledMap([walls(4, data), shapesLayer(...middles)], header));
    const [{ values, columns, column, row }, { objects }] = layers;
    expect(grid.extent).toMatchObject({ column: 0, row: 0 });
    expect(
      objects.map(({ centre: { x, z } }) => values[(z / 32 - 0.5 - row) * columns + x / 32 - 0.5 - column]),
    ).toEqual(data);
  });
});
