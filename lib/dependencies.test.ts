import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { dependencies } from '../package.json';

// A checkout has every package, so nothing else but a trial install would notice one that is missing.
test('the command and the entry import exactly the packages that are installed with them', async () => {
  const { metafile } = await build({
    entryPoints: ['lib/index.ts', 'lib/cli/main.ts'],
    outdir: 'dist',
    bundle: true,
    packages: 'external',
    format: 'esm',
    metafile: true,
    write: false,
  });
  const packages = Object.values(metafile.outputs)
    .flatMap(({ imports }) => imports.map(({ path }) => /^(@[^/]+\/)?[^/]+/.exec(path)[0]))
    .filter((name) => !name.startsWith('node:'));
  expect(new Set(packages)).toEqual(new Set(Object.keys(dependencies)));
});
