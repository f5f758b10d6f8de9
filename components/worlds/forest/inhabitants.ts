import type { ForestScene } from '@/lib/analysis/forest/scene';
import { ANIMALS, SPECIES, type Species } from '@/lib/game/forest/rules';

export const isAnimal = (species: Species): boolean => (ANIMALS as readonly Species[]).includes(species);

/** Who watches in a level. With nobody yet, a grown forest expects wolves, and any other level guards. */
export function inhabitants({ world, predators }: Pick<ForestScene, 'world' | 'predators'>): Species[] {
  if (predators.length === 0) return [world.generate ? 'wolf' : 'guard'];
  return SPECIES.filter((species) => predators.some((predator) => predator.species === species));
}
