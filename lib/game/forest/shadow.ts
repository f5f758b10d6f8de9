// Whether a stretch of a patrol can be passed over without trying each place on it.
import { length, type Point } from '../math/point';
import { screenOf, screensOn, type Screen } from './body-sight';
import { isWalkable } from './cover';
import type { Forest } from './forest';
import { judgeBody } from './height-sight';
import { packHeights } from './heights';
import type { Target } from './predator';
import { blocksSight, crossesBox, type Ray } from './ray';
import type { ForestRules } from './rules';
import { wrap, wrappedDistance } from './wrap';

/** The forest's ray on a line, ready to be tested against one box. */
function aimedPast(forest: Forest, id: number, from: Point, to: Point): Ray {
  const { span, boxes } = forest;
  const ray = forest.ray.aim(from, to, span);
  ray.offsetX = wrap(from.x - boxes[id].x, span);
  ray.offsetZ = wrap(from.z - boxes[id].z, span);
  return ray;
}

/**
 * True only if one box hides the player from every eye on the straight way between two places. A box's shadow is
 * convex, so it is enough that both ends are in it.
 */
export function inOneShadow(
  forest: Forest,
  rules: ForestRules,
  eye: number,
  target: Target,
  from: Point,
  to: Point,
): boolean {
  const { span, boxes, ray, index } = forest;
  const flat = rules.sight === 'flat';
  if (flat && from.x === to.x && from.z === to.z) return forest.blocks(rules.walk, ray.aim(from, target, span));
  // The sampled walk's leaks follow no shadow, and far round a wrapped map a line may change sides.
  if (flat && rules.walk === 'sampled') return false;
  if (span < 4 * Math.max(wrappedDistance(from, target, span), wrappedDistance(to, target, span))) return false;

  const isSound = (id: number): boolean => {
    const { kind, hx, hz } = boxes[id];
    // A log or bramble hides nothing from someone who is passing through it.
    return (
      4 * length(hx, hz) < span && !(isWalkable(kind) && crossesBox(index.shapes, id, aimedPast(forest, id, from, to)))
    );
  };
  const crossedFromFarEnd = (id: number): boolean => blocksSight(index.shapes, id, aimedPast(forest, id, to, target));
  if (flat) {
    // The box nearest the player has the widest shadow.
    if (!forest.blocks('exact', ray.aim(target, from, span))) return false;
    const { box } = ray;
    return crossedFromFarEnd(box) && isSound(box);
  }
  const tallest = target.stance === 'crouched' ? 'crouched' : 'standing';
  const hides = (screen: Screen): boolean => screen.low <= 0 && judgeBody(rules, [screen], tallest) !== 'seen';
  return screensOn(forest, ray.aim(from, target, span), eye).some(
    ({ box }, at, screens) =>
      hides(screens[at]) &&
      crossedFromFarEnd(box) &&
      hides(screenOf(packHeights(boxes), box, ray, eye)) &&
      isSound(box),
  );
}
