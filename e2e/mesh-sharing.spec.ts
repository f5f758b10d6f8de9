import { chromium } from '@playwright/test';
import { documentIn, expect, Lab, test } from './lab';

/** A floor with rows of posts, each of its own size: far too many for a link. */
function postsObj(count = 800) {
  const lines = ['o Ground', 'v -30 0 -30', 'v -30 0 30', 'v 30 0 30', 'v 30 0 -30', 'f -4 -3 -2 -1', 'o Posts'];
  for (let n = 0; n < count; n++) {
    const [x, z, top] = [(n % 40) - 20 + n / 7000, Math.floor(n / 40) - 25 + n / 9000, 2 + n / 700];
    lines.push(`v ${x} 0 ${z}`, `v ${x + 0.3} 0 ${z}`, `v ${x} ${top} ${z + 0.1}`, 'f -3 -2 -1');
  }
  lines.push('o Screen', 'v -3 0 10', 'v 3 0 10', 'v 3 4 10', 'v -3 4 10', 'f -4 -3 -2 -1');
  for (const [name, z] of Object.entries({ Player: 14, Guard: 6 }))
    lines.push(`o ${name}`, `v -0.2 0 ${z}`, `v 0.2 0 ${z}`, `v 0 1.8 ${z}`, 'f -3 -2 -1');
  return lines.join('\n');
}

async function accept(lab) {
  await lab.page.locator('.import[aria-busy=false]').waitFor();
  await lab.acceptImport();
}

async function importPosts(lab) {
  await lab.open();
  await lab.upload('posts.obj', postsObj());
  await accept(lab);
  await expect(lab.verdicts).toHaveText([/Blocked/]);
}

const nameBox = (lab) => lab.page.getByLabel('Scenario name');
const dialog = (lab) => lab.page.getByRole('dialog');

async function askingLink(lab) {
  await lab.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await lab.button('Share').click();
  await lab.button('Copy a link without the level').click();
  await expect(lab.page.getByText('Whoever opens it is asked for "posts.obj"')).toBeVisible();
  return lab.page.evaluate(() => navigator.clipboard.readText());
}

test('the outpost travels in its link, and a pasted guard goes with it', async ({ lab, page }) => {
  await lab.open();
  await page.locator('input[type=file]').setInputFiles('fixtures/meshes/outpost.glb');
  await accept(lab);
  await lab.verdicts.first().click();
  await page.keyboard.press('ControlOrMeta+c');
  await page.keyboard.press('ControlOrMeta+v');
  await expect(lab.verdicts).toHaveCount(4);
  await lab.settled();
  const colleague = await lab.colleague(await lab.sharedLink());
  await expect(dialog(colleague)).toHaveCount(0);
  await expect(colleague.verdicts).toHaveText(await lab.verdicts.allTextContents());
});

test('a link asks for a large level, checks it, and keeps what is open meanwhile', async ({ lab }) => {
  await importPosts(lab);
  const link = await askingLink(lab);
  expect(documentIn(link).assets).toBeUndefined();

  const colleague = await lab.colleague(link);
  await expect(dialog(colleague)).toContainText('posts.obj');
  await colleague.upload('notes.txt', 'Not a level');
  await expect(dialog(colleague)).toContainText('It holds no 3D level');
  await colleague.upload('posts.obj', postsObj(799));
  await expect(dialog(colleague)).toContainText('is not the same level');
  await expect(nameBox(colleague)).toHaveValue('Three wolves');
  await colleague.upload('renamed.obj', postsObj());
  await expect(dialog(colleague)).toHaveCount(0);
  await expect(colleague.verdicts).toHaveText(await lab.verdicts.allTextContents());

  await colleague.page.goto('about:blank');
  await colleague.open(link);
  await expect(nameBox(colleague)).toHaveValue('posts');
  expect(colleague.errors).toEqual([]);
});

test('the file holds a large level, and another version of the model can stand in for it', async ({ lab }) => {
  await importPosts(lab);
  const link = await askingLink(lab);
  await lab.button('Share').click();
  const file = await lab.downloaded(() => lab.button('Save the file').click());

  const reader = await lab.colleague(link);
  await reader.upload('posts.obj', postsObj(10));
  await reader.button('Open with it anyway').click();
  await expect(nameBox(reader)).toHaveValue('posts');
  await expect(reader.verdicts).toHaveText([/Blocked/]);

  await reader.page.goto(link);
  await dialog(reader).waitFor();
  await reader.upload('posts.json', file);
  await expect(dialog(reader)).toHaveCount(0);
  await reader.settled();
  expect(await askingLink(reader)).toBe(link);
});

test('a saved large level reopens after the browser is restarted', async ({ baseURL, launchOptions }, info) => {
  const visit = async (act) => {
    const context = await chromium.launchPersistentContext(info.outputPath('profile'), { ...launchOptions, baseURL });
    const lab = new Lab(await context.newPage());
    await act(lab).finally(() => context.close());
    expect(lab.errors).toEqual([]);
  };
  await visit(async (lab) => {
    await importPosts(lab);
    await lab.page.reload();
    await expect(lab.verdicts).toHaveText([/Blocked/]);
    await lab.choose('File', 'Saved scenarios');
    await lab.button('Save').click();
    await expect(dialog(lab)).toHaveCount(0);
  });
  await visit(async (lab) => {
    await lab.open();
    await lab.choose('File', 'Saved scenarios');
    await lab.page.getByRole('region', { name: 'Saved', exact: true }).getByRole('button').first().click();
    await expect(nameBox(lab)).toHaveValue('posts');
    await expect(lab.verdicts).toHaveText([/Blocked/]);
  });
});
