import { expect, test } from './lab';

const YARD = {
  world: { kind: 'forest', size: 60 },
  predators: [{ species: 'guard', x: 0, z: -6 }],
  analysis: { goal: { x: 5, z: -3 } },
};

test('a level of people leads with their dials, and shows its goal', async ({ lab, page }) => {
  await lab.open(YARD);
  const tuning = page.getByRole('region', { name: 'Tuning' });
  await expect(tuning.getByRole('textbox').first()).toHaveAccessibleName('Guard radius');
  await expect(tuning.getByText('Wolf radius')).toHaveCount(0);
  await expect(page.locator('.map-label', { hasText: 'Goal' })).toBeVisible();
});

test('a sweep and side vision are switched on, and refuse what cannot work', async ({ lab, page }) => {
  await lab.open(YARD);
  await lab.verdicts.first().click();
  const editor = page.getByRole('region', { name: 'Selection' });
  const box = (name) => editor.getByRole('textbox', { name });
  await expect(box('Own radius')).toHaveAttribute('placeholder', '20');

  for (const [part, field, bad, kept] of [
    ['Sweeps from side to side', 'Pause at each end', '5', '1'],
    ['Has side vision', 'Side cone', '40', '160'],
  ]) {
    await editor.getByLabel(part).check();
    await box(field).fill(bad);
    await box(field).press('Enter');
    await expect(editor.getByRole('alert')).toContainText(`${field}: must be`);
    await expect(box(field)).toHaveValue(kept);
    await editor.getByLabel(part).uncheck();
    await expect(box(field)).toHaveCount(0);
  }
});
