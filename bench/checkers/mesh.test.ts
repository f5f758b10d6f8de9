import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkVectors } from '.';

const FOLDER = 'fixtures/vectors';
const recorded = () => JSON.parse(readFileSync(`${FOLDER}/outpost.rays.json`, 'utf8'));

test.each(['outpost.glb', 'outpost.gltf', 'outpost-draco.glb', 'outpost-meshopt.glb'])(
  'lines through %s give Blender’s answers',
  async (name) => {
    const vectors = { ...recorded(), level: `../meshes/${name}` };
    expect(await checkVectors(vectors, FOLDER)).toEqual({ cases: 1000, disagreements: [] });
  },
);

test('a wrong answer is one disagreement', async () => {
  const vectors = recorded();
  vectors.lines[0][6] = 1;
  vectors.lines[3][6] = 0;
  expect((await checkVectors(vectors, FOLDER)).disagreements).toEqual([
    'lines[0] should be blocked',
    'lines[3] should be clear',
  ]);
});

test('a missing level is named', async () => {
  await expect(checkVectors({ ...recorded(), level: 'gone.glb' }, FOLDER)).rejects.toThrow(
    'gone.glb: there is no such',
  );
});
