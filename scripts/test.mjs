import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { installIfNeeded, ROOT, runTool, succeeds, toolSucceeds } from './project.mjs';

installIfNeeded();
// Declares the types of stylesheets and routes, which a fresh clone does not have yet.
runTool('next', ['typegen']);

// Each of these keeps only one core busy, so they run side by side.
const lint = once(spawn(process.execPath, ['scripts/lint.mjs'], { cwd: ROOT, stdio: 'inherit' }), 'exit');
const typesHold = toolSucceeds('tsc', [], { from: 'typescript' });
const [lintCode] = await lint;
if (!typesHold || lintCode !== 0) process.exit(1);

runTool('vitest', ['run']);
if (!succeeds(process.execPath, ['scripts/test-browser.mjs', '--project=lab'])) process.exit(1);
