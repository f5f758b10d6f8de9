import { readFileSync } from 'node:fs';
import { documentIn, expect, linkTo, test } from './lab';

const yard = ({ player = {}, ...analysis } = {}) => ({
  world: { size: 60, boxes: [{ kind: 'wall', x: 0, z: 10, hx: 10, hz: 1 }] },
  rules: { species: { wolf: { radius: 8 } } },
  predators: [{ x: 0, z: -8 }],
  player: { x: -24, z: -8, ...player },
  analysis: { view: 'sneak', goal: { x: 24, z: -8 }, ...analysis },
});

const sneakIn = (page) => page.getByRole('region', { name: 'Sneak', exact: true });
const anyoneIn = (page) => page.getByRole('img', { name: /^Anyone:/ });

test('The camp is beaten and pinned, and a wider cone breaks the pin', async ({ lab, page }) => {
  test.slow();
  await lab.open();
  await lab.example('The camp');
  await expect(sneakIn(page)).toContainText(/Beatable unseen in [\d.]+ s, with [\d.]+ s to spare/);

  const playerDistances = () => page.getByRole('list', { name: 'Verdicts' }).textContent();
  const atStart = await playerDistances();
  await lab.button('Watch').click();
  await expect(lab.button('Stop')).toBeVisible();
  const counts = new Set();
  while (await lab.button('Stop').isVisible()) counts.add(await page.getByText(/^Seen by \d+ of/).textContent());
  expect([...counts]).toEqual(['Seen by 0 of 6']);
  expect(await playerDistances()).not.toBe(atStart);
  await expect(page.getByRole('region', { name: 'Timeline' })).toContainText('Reached the goal in');
  await expect(anyoneIn(page)).not.toHaveAccessibleName(/Seen/);

  await lab.button('Pin as beatable').click();
  await expect(await lab.view('Pins')).toContainText('1 pin, 0 broken');

  await lab.view('Sneak');
  await lab.verdicts.filter({ hasText: 'Hut camera' }).click();
  await lab.type('View cone', 150);
  await expect(sneakIn(page)).toContainText(/Not beatable: .*Hut camera.* never leaves? .* open for long enough/);
  await expect(sneakIn(page)).toContainText(/Searched [\d.]+ s on cells [\d.]+ across/);
  await expect(lab.button('Watch')).toHaveCount(0);
  await expect(await lab.view('Pins')).toContainText('1 pin, 1 broken');
});

test('the run becomes the player’s route only when asked, and Time shows it unseen', async ({ lab, page }) => {
  await lab.open();
  await lab.example('The camp');
  const [arrival] = (await sneakIn(page).textContent()).match(/in [\d.]+ s/);
  expect(documentIn(await lab.sharedLink()).player.route).toBeUndefined();
  await lab.button('Use as the player’s route').click();
  await expect(page.getByRole('region', { name: 'Time', exact: true })).toBeVisible();
  await lab.settled();
  await expect(page.getByRole('region', { name: 'Timeline' })).toContainText(`Reached the goal ${arrival}`);
  await expect(anyoneIn(page)).not.toHaveAccessibleName(/Seen/);
});

for (const [fault, fields, sentence, fix] of [
  ['a goal in a wall', { goal: { x: 0, z: 10 } }, 'The goal is in', 'Move the goal to open ground'],
  ['a goal off the map', { goal: { x: 200, z: 0 } }, 'The goal is off the map', 'Move the goal to open ground'],
  ['a start in sight', { player: { x: -5 } }, 'sees the player at the start', 'Move the player out of sight'],
  ['too little time', { duration: 2 }, 'the walk alone takes', 'Lift the time limit'],
]) {
  test(`${fault} gets its own sentence, and a button that mends it`, async ({ lab, page }) => {
    await lab.open(yard(fields));
    await expect(sneakIn(page)).toContainText(sentence);
    await lab.button(fix).click();
    await expect(sneakIn(page)).toContainText('Beatable unseen');
  });
}

test('with no goal, Sneak asks for one', async ({ lab, page }) => {
  await lab.open(yard({ goal: undefined }));
  await expect(sneakIn(page)).toContainText('There is no goal to reach');
  await lab.button('Set the goal').click();
  const { x, y } = await lab.pixelOf('Player');
  await page.mouse.click(x, y + 90);
  await expect(sneakIn(page)).toContainText('Beatable unseen');
});

test('a link to the untimed route opens in the Sneak tab', async ({ lab, page }) => {
  await lab.open(yard({ view: 'route' }));
  await expect(lab.button('Sneak')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByText('The player can get there unseen.')).toBeVisible();
  await lab.button('With timing').click();
  await expect(sneakIn(page)).toContainText('Beatable unseen');
});

test('a long search can be cancelled, and leaves no old answer behind', async ({ lab, page }) => {
  const camp = JSON.parse(readFileSync('fixtures/frozen/v1/camp.json', 'utf8'));
  await page.goto(linkTo({ ...camp, analysis: { ...camp.analysis, view: 'sneak', cell: 1 } }));
  const answer = sneakIn(page).getByText(/^(Beatable|Not beatable:) /);
  await expect(answer).toBeVisible();
  await lab.section('Sneak settings');
  await lab.type('Cell size', 0.1);
  await expect(
    sneakIn(page)
      .locator('[aria-busy=true]')
      .filter({ hasText: /eatable/ })
      .first(),
  ).toBeVisible();
  await lab.button('Cancel').click();
  await expect(lab.button('Run again')).toBeVisible();
  await expect(answer).toHaveCount(0);
});
