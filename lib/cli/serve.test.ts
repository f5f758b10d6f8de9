import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { serveSite } from './serve';

const folder = mkdtempSync(join(tmpdir(), 'sightline-'));
const site = join(folder, 'site');
mkdirSync(site);
writeFileSync(join(site, 'index.html'), 'The lab');
writeFileSync(join(folder, 'outside.txt'), 'Not part of the site');
const server = await serveSite(site, 0);
const { address, port } = server.address();
const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);

afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

test('serves the site, and only the site, on loopback', async () => {
  expect(address).toBe('127.0.0.1');
  expect(await (await get('/')).text()).toBe('The lab');
  for (const path of ['/missing', '/..%2foutside.txt', '/%', '/%00']) expect((await get(path)).status, path).toBe(404);
});

test('a busy port is named', () => expect(serveSite(site, port)).rejects.toThrow(`Port ${port} is already in use`));

test('a missing build says how to make one', () => expect(serveSite(folder, 0)).rejects.toThrow('npm start'));
