import { documentIn, expect, test } from './lab';

const open = { world: { size: 64 }, predators: [{ x: -10, z: 0 }], player: { x: 10, z: 0 } };

test('dragging the player out from behind the rock shows them', async ({ lab }) => {
  await lab.open();
  await lab.example('Behind the rock');
  await expect(lab.verdicts).toHaveText(/Blocked/);
  const player = await lab.pixelOf('Player');
  await lab.drag(player, { x: player.x - 60, y: player.y + 150 });
  await expect(lab.verdicts).toHaveText(/Seen/);
  await lab.button('Undo').click();
  await expect(lab.verdicts).toHaveText(/Blocked/);
});

test('cover is added, moved, resized, rotated and deleted', async ({ lab, page }) => {
  await lab.open(open);
  await lab.choose('Add', 'Wall');
  await lab.type('x', 0);
  await lab.type('z', 5);
  await lab.type('Half width', 6);
  await expect(lab.verdicts).toHaveText(/Seen/);
  await lab.type('Rotation', 90);
  await expect(lab.explanation).toContainText('The line hits the wall at (0, 5) after 9.7');
  await page.getByRole('application').press('Delete');
  await expect(lab.verdicts).toHaveText(/Seen/);
});

test('a generated box is edited without writing out the forest', async ({ lab, page }) => {
  await lab.open({ ...open, world: { size: 64, generate: {} } });
  await lab.choose('Select', 'Tree at');
  await page.getByRole('application').press('ArrowRight');
  const { world } = documentIn(await lab.sharedLink());
  expect([world.boxes.length, world.generate.removed.length]).toEqual([1, 1]);
});

test('walk mode collides, hides, ramps stillness and breaks it on any move', async ({ lab, page }) => {
  const boxes = [
    { kind: 'wall', x: 12, z: 0, hx: 0.2, hz: 20 },
    { kind: 'bramble', x: 10, z: 2.5, hx: 1, hz: 1 },
  ];
  await lab.open({ ...open, world: { size: 64, boxes } });
  await lab.button('Walk').click();
  await page.keyboard.down('d');
  await expect(lab.verdicts).toHaveText(/(20\.[6-9]|21\.[0-2])$/);
  await page.keyboard.up('d');
  await page.keyboard.press('h');
  await expect(lab.explanation).toContainText('sees 7.6 (42 × 0.18 stillness)');
  await expect(lab.verdicts).toHaveText(/(20\.[6-9]|21\.[0-2])$/);
  await page.keyboard.press('a');
  await expect(lab.verdicts).toHaveText(/Seen/);
  await expect(lab.box('Stillness')).toHaveValue('0');
});

test('the debug overlay shows the cell that a leak never read', async ({ lab, page }) => {
  await lab.open();
  await lab.example('The wolf sees through the log');
  await page.getByLabel('Show the 2 cells and 5 samples').check();
  await expect(page.getByText('never read', { exact: true })).toBeVisible();
  await lab.section('Cover test');
  await page.getByRole('combobox', { name: 'Walk' }).selectOption('exact');
  await expect(lab.verdicts).toHaveText(/Blocked/);
});
