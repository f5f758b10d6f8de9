import { isSeen, visionOf } from '../../game/board/vision';
import { ALL_ROUND } from '../../game/math/cone';
import type { Lookout } from '../engine';
import type { BoardScene } from './scene';

export function lookoutOf(scene: BoardScene, index: number): Lookout<BoardScene> {
  const vision = visionOf(scene);
  const viewer = scene.predators[index];
  const farthest = (reach: number): number => reach;
  return {
    planeWithin: Infinity,
    farthest,
    reachIn: () => vision.radiusOf(viewer),
    spot(placement) {
      const target = placement ? { x: placement.x, z: placement.z, unit: scene.player.unit } : scene.player;
      return {
        farthest,
        widestCone: viewer.cone,
        seenFrom: ({ x, z, facing }) => isSeen(vision.reason({ ...viewer, x, z, facing }, target)),
        // A line of cells casts no convex shadow, so only a stay in one cell is settled at once.
        hiddenBetween: ({ x, z }, to) =>
          x === to.x && z === to.z && !isSeen(vision.reason({ ...viewer, x, z, ...ALL_ROUND }, target)),
      };
    },
  };
}
