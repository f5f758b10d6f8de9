import { SPECIES, type Species } from '../../game/forest/rules';
import type { ForestScene } from './scene';

/** Who watches in a level. With nobody yet, a grown forest expects wolves, and any other level guards. */
export function inhabitants({ world, predators }: Pick<ForestScene, 'world' | 'predators'>): Species[] {
  if (predators.length === 0) return [world.generate ? 'wolf' : 'guard'];
  return SPECIES.filter((species) => predators.some((predator) => predator.species === species));
}
