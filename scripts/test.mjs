import { ensureBrowser } from './browser.mjs';
import { installIfNeeded, runTool } from './project.mjs';
import { buildIfStale } from './site.mjs';

installIfNeeded();
runTool('eslint', ['.', '--max-warnings=0']);
runTool('prettier', ['--check', '.']);
// Declares the types of stylesheets and routes, which a fresh clone does not have yet.
runTool('next', ['typegen']);
runTool('tsc', [], { from: 'typescript' });
runTool('vitest', ['run']);
await buildIfStale();
await ensureBrowser();
runTool('playwright', ['test'], { from: '@playwright/test' });
