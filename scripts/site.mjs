import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runTool } from './project.mjs';

const INPUTS = ['app', 'components', 'lib', 'public', 'next.config.ts', 'package-lock.json', 'tsconfig.json'];
const STAMP = join(ROOT, 'out', '.source-hash');

function filesAt(path) {
  const entry = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!entry?.isDirectory()) return entry ? [path] : [];
  return readdirSync(join(ROOT, path)).flatMap((name) => filesAt(`${path}/${name}`));
}

/** By content, because a checkout or a copy changes file times without changing the site. */
function sourceHash() {
  const hash = createHash('sha256');
  for (const path of INPUTS.flatMap(filesAt).sort()) {
    if (!/\.test\.tsx?$/.test(path)) hash.update(`\0${path}\0`).update(readFileSync(join(ROOT, path)));
  }
  return hash.digest('hex');
}

export function build() {
  // Taken first, so that an edit made during the build leaves it stale.
  const hash = sourceHash();
  runTool('next', ['build']);
  writeFileSync(STAMP, hash);
}

export function buildIfStale() {
  if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== sourceHash()) build();
}
