import { forestOf } from '../../game/forest/forest';
import { mostConspicuous } from '../../game/forest/multipliers';
import { decideByCover, isSeen, sight, targetOf, watcherOf, type Sighting } from '../../game/forest/predator';
import { inOneShadow, inPlainView } from '../../game/forest/shadow';
import { factorAtAngle } from '../../game/math/cone';
import type { Lookout, Placement } from '../engine';
import type { ForestScene } from './scene';

/** A hider without a time is fully still, and nobody who is put somewhere is on a rock. */
export function placedPlayer(
  { player, rules }: ForestScene,
  { x, z, crouch, hidden = false, hideTime = rules.stillness.ramp }: Placement,
): ForestScene['player'] {
  return { ...player, x, z, hidden, hideTime, climbing: false, stance: crouch ? 'crouched' : player.stance };
}

export function lookoutOf(scene: ForestScene, index: number): Lookout<ForestScene> {
  const { rules } = scene;
  const forest = forestOf(scene.world);
  // Moved from post to post.
  const predator = { ...scene.predators[index] };
  const watcher = watcherOf(forest, rules, predator);
  return {
    planeWithin: forest.span / 2,
    farthest: (reach) => Math.max(reach * mostConspicuous(rules), watcher.contactRange),
    reachIn(clocked, { x, z }) {
      predator.x = x;
      predator.z = z;
      return watcherOf(forest, clocked.rules, predator).range;
    },
    spot(placement) {
      const target = targetOf(forest, rules, placement ? placedPlayer(scene, placement) : scene.player);
      const { immune, concealed, conspicuity } = target;
      return {
        takesIn(distance, degrees, reach) {
          if (immune || concealed) return !immune && distance < watcher.contactRange;
          const side = factorAtAngle(watcher, degrees);
          return side !== undefined && distance < reach * conspicuity * side;
        },
        uncovered(post) {
          const sighting: Pick<Sighting, 'reason'> = { reason: 'seen' };
          if (!concealed)
            decideByCover(forest, rules, watcher.eye, target, forest.ray.aim(post, target, forest.span), sighting);
          return sighting.reason === 'seen';
        },
        hiddenBetween: (from, to) => !concealed && inOneShadow(forest, rules, watcher.eye, target, from, to),
        clearBetween: (from, to) => concealed || inPlainView(forest, rules, watcher.eye, target, from, to),
        seenFrom({ x, z, facing, reach }) {
          predator.x = x;
          predator.z = z;
          watcher.facing = facing;
          watcher.range = reach;
          return isSeen(sight(forest, rules, watcher, target).reason);
        },
      };
    },
  };
}
