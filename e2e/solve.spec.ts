import { documentIn, expect, test } from './lab';

const EXAMPLE = 'Let the lab find the numbers';
const tally = (page) => page.getByText(/^3 pins.*\d broken/);

test('a pin broken under one condition is solved, and one undo takes it back', async ({ lab, page }) => {
  await lab.open({
    version: 1,
    world: { kind: 'forest' },
    rules: { species: { wolf: { radius: 35 } } },
    predators: [{ species: 'wolf', x: 0, z: 0 }],
    player: { x: 0, z: 10 },
    conditions: [{ name: 'Fog', dials: { 'fog.amount': 1 } }],
    pins: [
      { name: 'Ledge', x: 40, z: 0 },
      { name: 'Gate', x: 0, z: 20, expect: 'seen' },
      { name: 'Den', x: 5, z: 0, expect: 'seen' },
    ],
    analysis: { view: 'pins' },
  });
  const radius = lab.slider('Wolf radius');
  await expect(tally(page)).toContainText('0 broken');
  await expect(radius).toHaveAccessibleDescription(/Gate.*Fog.*Ledge/);
  await radius.fill('25');
  await expect(tally(page)).toContainText('1 broken');
  await expect(page.getByRole('table').locator('[data-state=fail]')).toHaveCount(1);

  await lab.button('Solve').click();
  await lab.button('Discard').click();
  await expect(lab.box('Wolf radius')).toHaveValue('25');

  await lab.button('Solve').click();
  await expect(page.getByRole('list', { name: 'Proposed changes' })).toContainText('25 u → 3');
  await lab.button('Accept').click();
  await expect(tally(page)).toContainText('0 broken');
  await expect(page.getByRole('table').locator('[data-state=fail]')).toHaveCount(0);
  expect(documentIn(await lab.sharedLink()).baseline).toBeUndefined();

  await lab.button('Undo').click();
  await expect(lab.box('Wolf radius')).toHaveValue('25');
  await expect(tally(page)).toContainText('1 broken');
});

test('the example’s conflict is named, and a second dial resolves it', async ({ lab, page }) => {
  await lab.open();
  await lab.example(EXAMPLE);
  await lab.button('Solve').click();
  await expect(page.getByRole('group', { name: 'Pins in conflict' }).getByRole('button')).toHaveCount(2);
  await page.getByLabel('Add a dial').selectOption({ label: 'Sight lost at full tide' });
  await lab.button('Solve').click();
  await expect(page.getByRole('img', { name: /^Where every pin holds/ })).toBeVisible();
  await lab.button('Accept').click();
  await expect(tally(page)).toContainText('0 broken');
});
