import { expect, test } from './lab';

test('a fault uses the label and unit on screen, and goes with the next edit', async ({ lab, page }) => {
  await lab.open();
  await lab.type('Fog tide', '150');
  await expect(page.locator('.fault')).toHaveText('Fog tide must be at most 100%, got 150%.');
  await lab.type('Mist veil', '90');
  await expect(page.locator('.fault')).toHaveCount(0);
  await expect(page.getByText('on the example before your edits')).toBeVisible();
  await lab.button('Undo').click();
  await expect(page.getByText('One wolf sees the player')).toBeVisible();
});

test('the tide’s dials share one note, which starts the clock', async ({ lab, page }) => {
  await lab.open();
  await page.getByText('Fog and mist').click();
  await expect(page.getByText('The tide moves only as the clock runs')).toHaveCount(1);
  await lab.button('Open Time').click();
  await expect(page.getByText('The tide moves only as the clock runs')).toHaveCount(0);
});

test('a board gets back from hex tactics to squares', async ({ lab, page }) => {
  await lab.open();
  await lab.example('Ridge and woods');
  await page.getByLabel('Cells', { exact: true }).selectOption('square');
  await expect(page.getByLabel('Rules', { exact: true })).toHaveValue('tiles');
  await expect(page.getByLabel('Cells', { exact: true })).toHaveValue('square');
});
