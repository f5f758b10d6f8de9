import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/browser.mjs';

const port = Number(process.env.SIGHTLINE_TEST_PORT || 4173);
const baseURL = `http://localhost:${port}`;

/** Draws the same pixels whatever the graphics card. */
const SOFTWARE_WEBGL = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];
/** Otherwise the panels too are painted through the emulated graphics card, which is far slower. */
const PLAIN_PAINTING = ['--disable-gpu-compositing', '--disable-gpu-rasterization'];
const NO_BACKGROUND_NETWORKING = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

export default defineConfig({
  testDir: 'e2e',
  snapshotPathTemplate: '{testDir}/screenshots/{arg}{ext}',
  reporter: 'list',
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL,
    viewport: { width: 1440, height: 900 },
    launchOptions: {
      executablePath: findBrowser(),
      args: [...SOFTWARE_WEBGL, ...PLAIN_PAINTING, ...NO_BACKGROUND_NETWORKING],
    },
  },
  projects: [
    { name: 'lab', grepInvert: /@release/ },
    { name: 'release', grep: /@release/ },
  ],
  webServer: { command: `node scripts/run.mjs lib/cli/main.ts serve --port ${port}`, url: baseURL },
});
