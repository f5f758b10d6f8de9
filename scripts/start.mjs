import { installIfNeeded, runSource } from './project.mjs';
import { buildIfStale } from './site.mjs';

installIfNeeded();
await buildIfStale();
await runSource('lib/cli/main.ts', ['serve', ...process.argv.slice(2)]);
