import { documentIn, expect, test } from './lab';

const yard = (player, analysis, radius = 18) => ({
  world: { size: 60, boxes: [{ kind: 'wall', x: 0, z: 0, hx: 10, hz: 1 }] },
  rules: { species: { wolf: { radius } } },
  predators: [{ x: -10, z: -8, cone: 120, facing: 90, patrol: [{ x: 10, z: -8, wait: 2 }] }],
  player: { x: -24, z: -8, ...player },
  analysis: { goal: { x: 24, z: -8 }, ...analysis },
});

test('a route is pinned once, and says when it replaces the player’s own', async ({ lab, page }) => {
  const route = [{ x: -24, z: 20 }];
  await lab.open(yard({ route }, { view: 'route' }));
  await lab.button('Pin this route').click();
  await expect(page.getByText('Pinned as Crossing 1.')).toBeVisible();
  await lab.button('Pin this route').click();
  await expect(page.getByText('That is already pinned, as Crossing 1.')).toBeVisible();
  await lab.button('Make it the player’s route and go there').click();
  await expect(page.getByText('Undo restores it.')).toBeVisible();
  await expect(lab.verdicts.first()).toContainText('Seen');
  await lab.button('Undo').click();
  const { player, pins } = documentIn(await lab.sharedLink());
  expect([player.route, pins.length]).toEqual([route, 1]);
});

test('a flip on patrol leads to its moment', async ({ lab }) => {
  await lab.open(yard({}, { patrols: 'walking' }, 10));
  const flip = (await lab.view('Compare')).getByRole('status').filter({ hasText: 'worst moment of the patrol' });
  await flip.getByRole('button', { name: /\d s$/ }).click();
  await expect(lab.verdicts.first()).toContainText('Seen');
});
