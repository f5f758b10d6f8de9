import { documentIn, expect, test } from './lab';

const level = {
  world: { size: 160 },
  predators: [{ x: 0, z: 0 }],
  player: { x: -70, z: 0 },
  pins: [{ name: 'Ledge', x: 50, z: 0 }],
  analysis: { view: 'pins' },
};

test('crossed conditions break a pin, and a cell shows its case without changing the scenario', async ({
  lab,
  page,
}) => {
  await lab.open(level);
  await lab.section('Conditions');
  await lab.button('Cross values…').click();
  for (const dial of ['species.wolf.radius', 'fog.amount']) {
    await page.getByRole('combobox', { name: 'Dial' }).selectOption(dial);
    await lab.button('Add the dial').click();
  }
  const dialog = page.getByRole('dialog');
  for (const [at, name] of ['Easy', 'Hard', 'Clear', 'Fog'].entries())
    await dialog.getByPlaceholder('Name, if you like').nth(at).fill(name);
  await lab.box('Wolf radius, value 2').fill('-1');
  await lab.button('Add 4 conditions').click();
  await expect(dialog.getByRole('alert')).toContainText('Wolf radius must be at least');
  await lab.box('Wolf radius, value 2').fill('55');
  await lab.button('Add 4 conditions').click();
  await expect(page.getByText('1 pin, 1 broken under Hard · Clear')).toBeVisible();

  const before = await lab.sharedLink();
  await lab.button('Ledge as tuned: pass').focus();
  for (const key of ['End', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  const banner = page.getByRole('region', { name: 'Case on show' });
  await expect(banner).toContainText('Showing Ledge under Hard · Clear');
  await expect(lab.verdicts.first()).toContainText('Seen');
  expect(await lab.sharedLink()).toBe(before);
  await lab.button('Back').click();
  await expect(lab.verdicts.first()).toContainText('Out of range');

  await page.getByRole('list', { name: 'Pins' }).getByRole('button').click();
  await page.getByLabel('Must hold').selectOption('Only under…');
  await expect(page.getByText('1 pin, 0 broken')).toBeVisible();
  await lab.type('Name of condition 1', 'Story');
  await expect(lab.button('Ledge under Story: pass')).toBeVisible();
  expect(documentIn(await lab.sharedLink()).pins[0].under).toEqual(['Story']);
});

test('a case against whole patrols shows the moment that breaks it, and ends with its tab', async ({ lab, page }) => {
  await lab.open({
    ...level,
    predators: [{ x: 0, z: 0, patrol: [{ x: 20, z: 0 }] }],
    pins: [{ name: 'Ledge', x: 70, z: 0, patrolling: true }],
    conditions: [{ name: 'Hard', dials: { 'species.wolf.radius': 55 } }],
  });
  await lab.button('Ledge under Hard: fail').click();
  await expect(lab.verdicts.first()).toContainText('Seen');
  await lab.view('Lines');
  await expect(page.getByRole('region', { name: 'Case on show' })).toHaveCount(0);
  await expect(lab.verdicts.first()).toContainText('Out of range');
});
