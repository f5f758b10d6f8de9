import { expect, test } from './lab';

test('the study of The camp fills in, and another way is unseen as the player’s route', async ({ lab, page }) => {
  test.slow();
  await lab.open();
  await lab.choose('Examples', 'The camp');
  await page.locator('summary', { hasText: 'Does each guard matter?' }).click();
  const guards = page.getByRole('table', { name: 'The level without each guard' });
  await guards.waitFor({ timeout: 90_000 });
  await expect(guards.getByRole('rowheader')).toHaveCount(7);
  await expect(lab.stat('Most slack')).toHaveText(/\d s/);
  await expect(page.getByRole('region', { name: 'Timeline' }).getByRole('img', { name: /When to set/ })).toBeVisible();

  await lab.section('Is there more than one way?');
  await lab.button('Make way 2 the player’s route').click();
  await lab.settled();
  await expect(page.getByRole('region', { name: 'Timeline' })).toContainText('Reached the goal');
  await expect(page.getByRole('img', { name: /^Anyone:/ })).not.toHaveAccessibleName(/Seen/);
});
