// Next's bundler loads a worker from the root of the host, which fails from a sub-path. So esbuild makes this one.
import { ROOT } from './project.mjs';

export const WORKER_BUILD = {
  absWorkingDir: ROOT,
  entryPoints: ['lib/worker/entry.ts'],
  bundle: true,
  splitting: true,
  format: 'esm',
  target: 'es2022',
};
