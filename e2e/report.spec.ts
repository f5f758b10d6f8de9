import { expect, test } from './lab';

test('the report downloads as one page, with names as text and a link back', async ({ lab, page }) => {
  await lab.open({
    name: '<i>Yard</i>',
    predators: [{ x: 9, z: 0 }],
    pins: [{ name: '<b>Ledge', x: 0, z: 0, expect: 'unseen' }],
  });
  const report = await lab.downloaded(() => lab.choose('Export', 'Report'));
  const link = await lab.sharedLink();
  const reader = await page.context().newPage();
  await reader.setContent(report.toString());
  await expect(reader.getByRole('heading', { level: 1 })).toHaveText('<i>Yard</i>');
  await expect(reader.getByText('1 of 1 pin is broken: <b>Ledge.')).toBeVisible();
  await expect(reader.getByRole('img', { name: 'The level from above' })).toBeVisible();
  await expect(reader.getByRole('link')).toHaveAttribute('href', link);
});
