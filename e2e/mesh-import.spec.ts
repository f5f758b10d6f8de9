import { readFileSync } from 'node:fs';
import { block, HOUSE } from '../lib/testing/meshes';
import { objText } from '../lib/testing/made-models';
import { documentIn, expect, test } from './lab';

const pick = (page, name) => page.locator('input[type=file]').setInputFiles(`fixtures/meshes/${name}`);
const actors = (page) => page.getByRole('region', { name: 'Actors' });

test('a .gltf asks for its .bin, shows its roles and actors, and opens', async ({ lab, page }) => {
  await lab.open();
  await pick(page, 'outpost.gltf');
  await expect(page.getByRole('dialog')).toContainText('outpost.gltf keeps its geometry in outpost.bin.');
  await pick(page, 'outpost.bin');
  await expect(actors(page)).toContainText('Guard.Tower (12, 6.2, 10), facing 270°, radius 30, cone 70°');
  await expect(page.getByRole('combobox', { name: 'Window' })).toHaveValue('fence');
  await page.getByLabel('Flip forward').check();
  await expect(actors(page)).toContainText('Guard.Tower (12, 6.2, 10), facing 90°');

  await page.locator('.diorama canvas').click();
  await expect(page.getByLabel('Find objects')).not.toHaveValue('');
  await page.getByLabel('Find objects').fill('leg');
  await page.getByLabel('All that were found').selectOption('Ignore');
  await expect(page.getByRole('dialog')).toContainText('386 triangles');
  await expect(page.locator('.import[aria-busy=false]')).toBeVisible();
  await lab.acceptImport();
  await expect(lab.verdicts).toHaveCount(3);
  expect(documentIn(await lab.sharedLink())).toMatchObject({ world: { kind: 'mesh' }, imported: { flip: true } });
});

test('centimetres are asked about, and a newer file updates the level by the same choices', async ({ lab, page }) => {
  const guard = block('Guard', [8, 0, 1], [8.5, 1.8, 1.5]);
  const drop = (parts) =>
    lab.upload(
      'house.obj',
      objText(parts, (vertex) => vertex.map((along) => 100 * along)),
    );
  await lab.open();
  await drop([...HOUSE, guard, block('Crate', [9, 0, 9], [10, 1, 10])]);
  await expect(page.getByRole('region', { name: 'Units' })).toContainText('Is this level in centimetres?');
  await expect(lab.button('Centimetres: 30 m')).toHaveAttribute('aria-pressed', 'true');
  await page.getByRole('combobox', { name: 'Crate' }).selectOption('See-through');
  await expect(page.locator('.import[aria-busy=false]')).toBeVisible();
  await lab.acceptImport();

  await drop([...HOUSE, guard, block('Crate', [11, 0, 9], [12, 1, 10])]);
  const changes = page.getByRole('region', { name: 'What would change' });
  await expect(changes).toContainText('1 object changed.');
  await expect(page.getByRole('combobox', { name: 'Crate' })).toHaveValue('fence');
  await page.getByRole('combobox', { name: 'Crate' }).selectOption('Ignore');
  await expect(changes).toContainText('Removed: "Crate".');
  await lab.button('Update geometry').click();
  await expect(page.getByText('1 object removed. Undo brings')).toBeVisible();
  await expect(lab.verdicts).toHaveCount(1);
});

test('a cut-off model and one with nowhere to stand are refused, and the scenario stays', async ({ lab, page }) => {
  await lab.open();
  const before = await lab.sharedLink();
  await lab.upload('cut.glb', readFileSync('fixtures/meshes/outpost.glb').subarray(0, 30_000));
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('cut off');
  await lab.upload('wall.obj', 'v 0 0 0\nv 4 0 0\nv 0 3 1\nf 1 2 3\n');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('no walkable ground');
  await expect(lab.button('Open in the lab')).toHaveAttribute('aria-disabled', 'true');
  await page.keyboard.press('Escape');
  expect(await lab.sharedLink()).toBe(before);
});
