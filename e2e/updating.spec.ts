import { readFileSync } from 'node:fs';
import { documentIn, expect, test } from './lab';

/** With the player close enough to the corridor to be in the guard's cone. */
const KEEP = readFileSync('fixtures/levels/keep.tmx', 'utf8').replace('x="40" y="40"', 'x="40" y="72"');
/** The wall between the player's room and the guard's corridor is knocked through. */
const BREACHED = KEEP.replace('1,1,0,1,1,1,1,1,0,1,1,1', '1,0,0,0,0,1,1,1,0,1,1,1');

const drop = (page, name, text) =>
  page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/xml', buffer: Buffer.from(text) });

test('a newer file updates the geometry, says which pins fail, and is one undo step', async ({ lab, page }) => {
  await lab.open();
  await drop(page, 'keep.tmx', KEEP.replace('1,1,0,1,1,1,1,1,0,1,1,1', '1,1,1,1,1,1,1,1,0,1,1,1'));
  await page.getByRole('combobox', { name: 'Bushes' }).selectOption('Blocks');
  await expect(page.getByRole('dialog')).toContainText('51 blocking');
  await expect(lab.button('Update geometry…')).toHaveCount(0);
  await lab.acceptImport();
  await lab.view('Pins');
  await lab.button('Pin the player’s spot').click();
  await lab.type('Sight radius', 9);
  await expect(page.getByText('1 pin, 0 broken')).toBeVisible();
  const before = documentIn(await lab.sharedLink());

  await drop(page, 'keep (1).tmx', BREACHED);
  const changes = page.getByRole('region', { name: 'What would change' });
  await expect(changes).toContainText('4 cells removed. 1 pin now fails.');
  await expect(page.getByRole('combobox', { name: 'Bushes' })).toHaveValue('wall');
  await expect(lab.button('Open as new')).toBeVisible();
  await expect(lab.button('Update geometry')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByText('1 pin, 1 broken')).toBeVisible();
  const after = documentIn(await lab.sharedLink());
  expect(after).toEqual({ ...before, world: after.world, imported: after.imported });
  expect(after.world.rows[5]).toBe('#....###.###');

  await lab.button('Undo').click();
  await expect(page.getByText('1 pin, 0 broken')).toBeVisible();
  expect(documentIn(await lab.sharedLink())).toEqual(before);
});

test('a file of another name opens as new, unless an update is asked for', async ({ lab, page }) => {
  await lab.open();
  await lab.importSample('keep.tmx');
  await lab.acceptImport();
  await drop(page, 'castle.tmx', BREACHED);
  await expect(lab.button('Open in the lab')).toBeVisible();
  await lab.button('Update geometry…').click();
  await expect(page.getByRole('region', { name: 'What would change' })).toContainText('3 cells removed.');
  await lab.button('Update geometry').click();
  expect(documentIn(await lab.sharedLink())).toMatchObject({ name: 'keep', imported: { file: 'castle.tmx' } });
});

test('Export offers a .board for hex tactics alone', async ({ lab, page }) => {
  await lab.open();
  await lab.importSample('ridge.board');
  await lab.acceptImport();
  expect(String(await lab.downloaded(() => lab.choose('Export', 'MegaMek .board')))).toMatch(
    /^size \d+ \d+\nhex 0101 /,
  );
  await lab.importSample('keep.tmx');
  await lab.acceptImport();
  await lab.button('Export').click();
  await expect(page.getByText('Scenario as JSON')).toBeVisible();
  await expect(page.getByText('MegaMek .board')).toHaveCount(0);
});
