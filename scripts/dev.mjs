import { spawn } from 'node:child_process';
import { installIfNeeded, ROOT, toolPath } from './project.mjs';
import { WORKER_BUILD } from './worker.mjs';

installIfNeeded();
const { context } = await import('esbuild');
await (await context({ ...WORKER_BUILD, outdir: 'public/dev-worker', sourcemap: true })).watch();

const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1', NEXT_PUBLIC_WORKER: 'dev-worker/entry.js' };
const args = [toolPath('next'), 'dev', '--hostname', 'localhost', ...process.argv.slice(2)];
spawn(process.execPath, args, { cwd: ROOT, stdio: 'inherit', env }).on('exit', (code) => process.exit(code ?? 1));
