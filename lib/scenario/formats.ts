import type { Scene } from '../analysis/engine';
import type { Format } from './common';
import { forestFormat } from './forest/format';

const LOADERS: Record<string, () => Promise<Format>> = {
  forest: async () => forestFormat,
};

export const WORLD_KINDS = Object.keys(LOADERS);

const loaded = new Map<string, Format>();

export async function loadFormat(kind: string): Promise<Format> {
  if (!loaded.has(kind)) loaded.set(kind, await LOADERS[kind]());
  return loaded.get(kind) as Format;
}

/** Every scenario came through `parseScenario`, which loaded its format. */
export function formatOf(scene: Scene): Format {
  return loaded.get(scene.world.kind) as Format;
}
