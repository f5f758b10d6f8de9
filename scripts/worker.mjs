// Next's bundler loads a worker from the root of the host, which fails from a sub-path. So esbuild makes this one.
import { ROOT } from './project.mjs';

export const WORKER_BUILD = {
  absWorkingDir: ROOT,
  // Draco's decoder looks for its WebAssembly beside the worker.
  entryPoints: { entry: 'lib/worker/entry.ts', draco_decoder_gltf: 'draco3dgltf/draco_decoder_gltf.wasm' },
  loader: { '.wasm': 'copy' },
  // Draco and glTF-Transform name Node's modules, in branches that a browser never takes.
  external: ['node:fs', 'node:path'],
  bundle: true,
  splitting: true,
  format: 'esm',
  target: 'es2022',
};
