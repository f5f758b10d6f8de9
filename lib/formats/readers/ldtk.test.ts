import { expect, test } from 'vitest';
import { countsIn, file, imported, levelIn, sampleText } from '../../testing/levels';
import { readSource } from '../read';

test('every world’s levels are offered, and auto tiles are not walls', () => {
  const { levels } = readSource([file('caves.ldtk')]);
  expect(levels.map((level) => [level.name, countsIn(level)])).toEqual([
    ['Upper/Mouth', { Collisions: 3, Detail: 1, Entities: 2 }],
    ['Lower/Pit', { Collisions: 1, Detail: 1, Entities: 0 }],
  ]);
});

test('the finest layer in use sets the size of a cell', async () => {
  const rows = async (layers) => (await imported(file('caves.ldtk'), { layers })).scenario.world.rows;
  expect(await rows(['Collisions'])).toEqual(['.#..', '.##.', '....']);
  expect(await rows([])).toEqual(['..##....', '..##....', '..##~~..', '..##~~..', '.......#']);
});

test('entities stand by their pivots, and walk their points', async () => {
  const { player, predators } = (await imported(file('caves.ldtk'), { layers: ['Collisions'] })).scenario;
  expect(player).toMatchObject({ x: 0, z: 1 });
  expect(predators).toMatchObject([{ name: 'Mob', x: 3, z: 0, patrol: [{ x: 3, z: 1 }] }]);
});

test('a level in a file of its own is read with its project, or alone', () => {
  const { defs, worlds } = JSON.parse(sampleText('caves.ldtk'));
  const [level] = worlds[0].levels;
  const project = file('p.ldtk', {
    defs,
    levels: [{ ...level, layerInstances: null, externalRelPath: 'p/Mouth.ldtkl' }],
  });
  const own = file('Mouth.ldtkl', level);
  for (const files of [[own, project], [own]])
    expect(countsIn(levelIn(...files))).toEqual({ Collisions: 3, Detail: 1, Entities: 2 });
  expect(() => levelIn(project)).toThrow('"Mouth.ldtkl", were not supplied');
});

test('a project from before intGridCsv says how to save it again', () => {
  expect(() => levelIn(file('old.ldtk', sampleText('caves.ldtk').replaceAll('intGridCsv', 'intGrid')))).toThrow(
    /Layer "Collisions".*LDtk 1.0 or later/,
  );
});

test('entities go by their tags, and keep their fields', async () => {
  const entity = (__identifier, x, fields, __tags = []) => ({
    __identifier,
    __tags,
    px: [16 * x, 0],
    width: 16,
    height: 16,
    fieldInstances: Object.entries(fields).map(([__identifier, __value]) => ({ __identifier, __type: '', __value })),
  });
  const entityInstances = [
    entity('Grunt', 0, { type: 'Guard', direction: 'Left', fov: 70, viewDistance: 80, speed: null }, ['enemy']),
    entity('Door', 2, { open: true }),
    entity('Door', 4, { open: false }),
    entity('Light', 6, { radius: 48 }),
  ];
  const layer = { __identifier: 'Entities', __type: 'Entities', __cWid: 8, __cHei: 2, __gridSize: 16, entityInstances };
  const level = file('a.ldtkl', { identifier: 'Room', pxWid: 128, pxHei: 32, layerInstances: [layer] });
  const { predators, world } = (await imported(level)).scenario;
  expect(predators).toMatchObject([{ species: 'guard', facing: 270, cone: 70, radius: 5, speed: 2.3 }]);
  expect(world.boxes.map(({ kind, open }) => `${kind} ${open === true}`)).toEqual(['door true', 'door false']);
  expect(world.lights).toMatchObject([{ x: 6.5, radius: 3 }]);
  expect((await imported(level, { target: 'board' })).scenario.predators).toMatchObject([{ cone: 70, radius: 5 }]);
});
