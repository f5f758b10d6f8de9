import { expose } from 'comlink';
import type { Scene, Stride } from '../analysis/engine';
import { engineFor } from '../analysis/engines';
import { evaluate } from '../analysis/evaluate';
import type { Packed } from './protocol';

const worlds = new Map<number, Scene['world']>();

function unpack(packed: Packed): Scene {
  return { ...packed, world: worlds.get(packed.world) as Scene['world'] };
}

const api = {
  ping: (): void => {},
  keepWorld(ticket: number, world: Scene['world'], forget?: number): void {
    worlds.set(ticket, world);
    if (forget !== undefined) worlds.delete(forget);
  },
  evaluate: (packed: Packed, focus: number) => evaluate(unpack(packed), focus),
  async walk(packed: Packed, stride: Stride) {
    const scene = unpack(packed);
    return (await engineFor(scene)).walk(scene, stride);
  },
};

export type WorkerApi = typeof api;

expose(api);
