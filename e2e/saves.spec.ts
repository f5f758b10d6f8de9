import { readFileSync } from 'node:fs';
import { expect, Lab, linkTo, test } from './lab';

const listed = (page, title) => page.getByRole('region', { name: title, exact: true }).getByRole('listitem');

async function saveAs(lab, name) {
  await lab.choose('File', 'Saved scenarios');
  await lab.box('Name to save under').fill(name);
  await lab.box('Name to save under').press('Enter');
}

test('a named save outlives the page, is replaced by name, and can be deleted', async ({ lab, page }) => {
  await lab.open();
  for (const radius of [11, 12]) {
    await lab.type('Wolf radius', radius);
    await saveAs(lab, 'Night <b>shift</b>');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  await lab.open();
  await expect(lab.box('Wolf radius')).toHaveValue('42');
  await lab.choose('File', 'Saved scenarios');
  await expect(listed(page, 'Saved')).toHaveText([/^Night <b>shift<\/b>/]);
  await expect(listed(page, 'Unsaved work')).toHaveCount(0);
  await listed(page, 'Saved').getByRole('button').first().click();
  await expect(lab.box('Wolf radius')).toHaveValue('12');

  await lab.choose('File', 'Saved scenarios');
  await lab.button('Delete Night <b>shift</b>').click();
  await lab.button('Delete for good').click();
  await expect(listed(page, 'Saved')).toHaveCount(0);
});

const REPLACEMENTS = {
  'a link': (lab) => lab.page.goto(linkTo({ name: 'Other' })),
  'an import': async (lab) => (await lab.importSample('cell.txt'), lab.acceptImport()),
  'an example, after a reload': async (lab) => (await lab.page.reload(), lab.choose('Examples', 'Behind the rock')),
};

for (const [what, replace] of Object.entries(REPLACEMENTS)) {
  test(`unsaved work survives ${what}`, async ({ lab, page }) => {
    await lab.open();
    await lab.type('Wolf radius', 17);
    await replace(lab);
    await expect(page.getByText('Your work on "Three wolves" is kept')).toBeVisible();
    await lab.open();
    await lab.choose('File', 'Saved scenarios');
    await listed(page, 'Unsaved work').filter({ hasText: 'Three wolves' }).getByRole('button').first().click();
    await expect(lab.box('Wolf radius')).toHaveValue('17');
  });
}

test('a save as format 1 stored it opens', async ({ lab, page }) => {
  const { link } = JSON.parse(readFileSync('fixtures/frozen/v1/behind-the-rock.record.json', 'utf8'));
  await lab.open();
  await page.evaluate(async (fragment) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const store = (await done(indexedDB.open('sightline')))
      .transaction('scenarios', 'readwrite')
      .objectStore('scenarios');
    await done(store.put({ name: 'Old', savedAt: 0, fragment }, 'named:Old'));
  }, link);
  await lab.choose('File', 'Saved scenarios');
  await listed(page, 'Saved').getByRole('button').first().click();
  await expect(page.getByLabel('Scenario name')).toHaveValue('Behind the rock');
});

const FAULTS = {
  'storage is full': () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  },
  'blocking storage': () => {
    for (const name of ['indexedDB', 'sessionStorage', 'localStorage'])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('', 'SecurityError');
        },
      });
  },
};

for (const [message, breakStorage] of Object.entries(FAULTS)) {
  test(`"${message}" is said, and Undo still brings work back`, async ({ lab, page }) => {
    await page.addInitScript(breakStorage);
    await lab.open();
    await lab.type('Wolf radius', 17);
    await saveAs(lab, 'Mine');
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText(message);
    await page.keyboard.press('Escape');
    await lab.choose('File', 'New forest');
    await expect(lab.alert).toContainText(message);
    await lab.button('Undo').click();
    await expect(lab.box('Wolf radius')).toHaveValue('17');
  });
}

test('a name that another tab took meanwhile is asked about', async ({ lab, page }) => {
  await lab.open();
  await lab.type('Wolf radius', 11);
  await lab.choose('File', 'Saved scenarios');
  await expect(listed(page, 'Unsaved work')).toHaveCount(1);
  const other = new Lab(await page.context().newPage());
  await other.open();
  await saveAs(other, 'Three wolves');
  await expect(other.page.getByRole('dialog')).toHaveCount(0);
  await lab.button('Save').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Replace it?');
  await lab.button('Replace').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await lab.choose('File', 'Saved scenarios');
  await listed(page, 'Unsaved work').getByRole('button').first().click();
  await expect(lab.box('Wolf radius')).toHaveValue('42');
});
