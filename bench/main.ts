import { cpus } from 'node:os';

const BENCHMARKS: Record<string, () => Promise<{ run(): void | Promise<void> }>> = {
  sight: () => import('./sight'),
  exposure: () => import('./exposure'),
  probe: () => import('./probe'),
  tactics: () => import('./tactics'),
  library: () => import('./library'),
  fov: () => import('./fov'),
  guards: () => import('./guards'),
  sneak: () => import('./sneak'),
  tune: () => import('./tune'),
  import: () => import('./import'),
};

async function main(asked: string[]): Promise<void> {
  const known = Object.keys(BENCHMARKS);
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    console.error(`There is no benchmark called "${unknown}". Choose from: ${known.join(', ')}.`);
    process.exitCode = 2;
    return;
  }
  console.log(`Node ${process.version}, ${cpus()[0]?.model ?? process.arch}`);
  for (const name of asked.length > 0 ? asked : known) await (await BENCHMARKS[name]()).run();
}

await main(process.argv.slice(2));
