import { ensureBrowser } from './browser.mjs';
import { installIfNeeded, runTool } from './project.mjs';
import { buildIfStale } from './site.mjs';

installIfNeeded();
await buildIfStale();
await ensureBrowser();
runTool('playwright', ['test', ...process.argv.slice(2)], { from: '@playwright/test' });
