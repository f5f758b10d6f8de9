import type { Engine } from './engine';
import type { Scene } from './scene';

const LOADERS: Record<string, () => Promise<Engine>> = {
  forest: async () => (await import('./forest/engine')).forestEngine,
  board: async () => (await import('./board/engine')).boardEngine,
};

export function engineFor(scene: Scene): Promise<Engine> {
  return LOADERS[scene.world.kind]();
}
