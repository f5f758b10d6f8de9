import Papa from 'papaparse';
import { PNG } from 'pngjs';
import { COLOURS, documentIn, expect, sightline, test } from './lab';

const rowsOf = (file) => Papa.parse(file.toString(), { header: true, skipEmptyLines: true, dynamicTyping: true }).data;

test('a designer’s day: import, find a blind spot, pin it, tune, share and check', async ({ lab, page }) => {
  await lab.open();
  await lab.importSample('keep.tmx');
  const preview = page.getByRole('dialog');
  await expect(preview).toContainText('12 × 8 squares, 48 blocking');
  await expect(preview).toContainText('1 predator, 1 on patrol');
  await expect(preview.getByRole('region', { name: 'Assumed or skipped' })).toContainText('"Sky" was skipped');
  await preview.getByRole('combobox', { name: 'Bushes' }).selectOption('Blocks');
  await expect(preview).toContainText('50 blocking');
  await lab.acceptImport();

  await lab.view('Exposure');
  const cells = rowsOf(await lab.downloaded(() => lab.choose('Export', 'Exposure as CSV')));
  const seenBy = (x, z) => cells.find((cell) => cell.x === x && cell.z === z).seen_moving;
  expect([seenBy(2, 2), seenBy(4, 4)]).toEqual([1, 0]);
  const share = cells.filter((cell) => cell.seen_moving > 0).length / cells.length;
  await expect(lab.stat('Exposed')).toHaveText(`${(share * 100).toFixed(1)}%`);

  await lab.view('Pins');
  await lab.button('Pin the player’s spot').click();
  await expect(page.getByText('1 pin, 1 broken')).toBeVisible();
  const broken = await lab.sharedLink();
  expect(() => sightline('check', broken)).toThrow(expect.objectContaining({ status: 1 }));
  await lab.type('Sight radius', 3);
  await expect(page.getByText('1 pin, 0 broken')).toBeVisible();
  expect(sightline('check', await lab.sharedLink())).toContain('from anywhere on patrol');
});

test('the preview offers each level, a forest and its scale', async ({ lab, page }) => {
  await lab.open();
  await lab.importSample('caves.ldtk');
  await page.getByLabel('Level').selectOption('Lower/Pit');
  await page.getByRole('combobox', { name: 'Detail' }).selectOption('Ignore');
  await page.getByLabel('Make it').selectOption('forest');
  await page.getByLabel('Scale').fill('nil');
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText('"nil" is not a number.');
  await page.getByLabel('Scale').fill('2,5');
  await lab.acceptImport();
  expect(documentIn(await lab.sharedLink()).world.boxes).toEqual([
    { kind: 'wall', x: 1.25, z: 1.25, hx: 1.25, hz: 1.25 },
  ]);
});

test('a map can be pasted or dropped, and a bad one changes nothing', async ({ lab, page }) => {
  await lab.open();
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(
      new File(['<map orientation="isometric" width="1" height="1" tilewidth="8" tileheight="4"/>'], 'iso.tmx'),
    );
    document.querySelector('main').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  });
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('set Orientation to Orthogonal');
  await page.keyboard.press('Escape');
  await expect(lab.verdicts).toHaveCount(3);

  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(() => navigator.clipboard.writeText('#######\r\n#@.#.G#\r\n#######'));
  await page.keyboard.press('ControlOrMeta+v');
  await lab.acceptImport();
  await expect(lab.verdicts).toHaveText([/guard.*Blocked/]);
});

test('verdicts and the timeline export with names kept as text', async ({ lab }) => {
  await lab.open({ predators: [{ name: '=1+1', x: 9, z: 0 }] });
  expect(rowsOf(await lab.downloaded(() => lab.choose('Export', 'Verdicts as CSV')))).toMatchObject([
    { predator: "'=1+1", seen: true, distance: 9 },
  ]);
  expect(rowsOf(await lab.downloaded(() => lab.choose('Export', 'Timeline as CSV')))).toMatchObject([
    { predator: "'=1+1", from: 0, to: 90 },
  ]);
});

test('an exported tuning can be put on another level', async ({ lab }) => {
  await lab.open();
  await lab.type('Wolf radius', 7);
  const tuning = await lab.downloaded(() => lab.choose('Export', 'Tuning as JSON'));
  expect(JSON.parse(tuning.toString()).rules.species).toMatchObject({ wolf: { radius: 7 }, bear: { radius: 30 } });
  await lab.choose('File', 'New forest');
  await expect(lab.verdicts).toHaveText([/Seen/]);
  await lab.upload('tuning.json', tuning);
  await expect(lab.verdicts).toHaveText([/Out of range/]);
});

test('the picture has the scene’s lines, and every colour in its legend', async ({ lab }) => {
  await lab.open({ predators: [{ x: 12, z: 0 }] });
  const { data, width, height } = PNG.sync.read(await lab.downloaded(() => lab.choose('Export', 'Picture as PNG')));
  const coloursIn = (from, to) =>
    ['seen', 'blocked'].filter((name) =>
      data.subarray(from * width * 4, to * width * 4).includes(Buffer.from(`${COLOURS[name].slice(1)}ff`, 'hex')),
    );
  expect([coloursIn(0, height - 200), coloursIn(height - 120, height)]).toEqual([['seen'], ['seen', 'blocked']]);
  expect(await lab.lineColour('Wolf 1', 'Player')).toEqual(['seen']);
});
