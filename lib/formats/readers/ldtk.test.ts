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
