import { installIfNeeded, runSource } from './project.mjs';
import { buildIfStale } from './site.mjs';

installIfNeeded();
buildIfStale();
await runSource('lib/cli/main.ts', ['serve', ...process.argv.slice(2)]);
