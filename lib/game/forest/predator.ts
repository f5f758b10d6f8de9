import { insideCone } from '../math/cone';
import { length, type Point } from '../math/point';
import { firstHit, screensOn } from './body-sight';
import type { Forest } from './forest';
import { judgeBody, poseAgainst, stanceOf, type StanceInputs } from './height-sight';
import {
  conspicuityOf,
  keennessOf,
  predatorFactors,
  rampShare,
  targetFactors,
  type TargetFactors,
} from './multipliers';
import { heightOf } from './probe/queries';
import type { Ray } from './ray';
import type { ForestRules, Player, Predator } from './rules';

export type ForestReason =
  'seen' | 'contact' | 'partial' | 'blocked' | 'out-of-range' | 'outside-cone' | 'hidden' | 'immune';

/** What the player's place and state come to. It is the same for every predator. */
export interface Target extends Point, StanceInputs {
  immune: boolean;
  canHide: boolean;
  hiding: boolean;
  /** Hiding, and inside a bramble's footprint. */
  concealed: boolean;
  onRock: boolean;
  stillness: number;
  factors: TargetFactors;
  /** The product of `factors`. */
  conspicuity: number;
}

/** What a predator's place and species come to. It is the same wherever the player is. */
export interface Watcher {
  predator: Predator;
  baseRadius: number;
  factors: ReturnType<typeof predatorFactors>;
  /** The base radius times `factors`. */
  range: number;
  contactRange: number;
  eye: number;
}

export interface Sighting {
  reason: ForestReason;
  distance: number;
  /** The effective radius. */
  radius: number;
  /** The blocker's place in the forest's boxes, and the fraction of the line before it. */
  hit?: { box: number; t: number };
}

export function withinHidingReach(rules: ForestRules, brambleGap: number): boolean {
  return brambleGap === 0 || brambleGap < rules.stillness.reach;
}

export function isImmune(player: Player): boolean {
  return player.caveImmunity || player.veilOverload;
}

export function targetOf(forest: Forest, rules: ForestRules, player: Player, readFrom: Point = player): Target {
  const brambleGap = forest.gapTo('bramble', player, rules.stillness.reach);
  const canHide = withinHidingReach(rules, brambleGap);
  const hiding = player.hidden && canHide;
  const onRock = player.climbing && !hiding && forest.gapTo('rock', player, rules.climb.reach) < rules.climb.reach;
  const stillness = hiding ? rampShare(player.hideTime, rules.stillness.ramp) : 0;
  const factors = targetFactors(rules, { x: player.x, z: player.z, stillness, onRock }, forest.span);
  return {
    x: player.x,
    z: player.z,
    immune: isImmune(player),
    canHide,
    hiding,
    concealed: hiding && brambleGap === 0,
    onRock,
    stance: stanceOf(player, hiding),
    readFrom: { x: readFrom.x, z: readFrom.z },
    stillness,
    factors,
    conspicuity: conspicuityOf(factors),
  };
}

export function watcherOf(forest: Forest, rules: ForestRules, predator: Predator): Watcher {
  const { radius, body, eye } = rules.species[predator.species];
  const factors = predatorFactors(rules, predator, forest.span);
  return {
    predator,
    baseRadius: radius,
    factors,
    range: radius * keennessOf(factors),
    contactRange: body + rules.contactMargin,
    eye,
  };
}

/** Every step of the decision before cover. Undefined means that it comes down to cover. */
export function decideWithoutCover(
  watcher: Watcher,
  target: Pick<Target, 'immune' | 'concealed' | 'conspicuity'>,
  line: Ray,
): ForestReason | undefined {
  if (target.immune) return 'immune';
  const distance = length(line.dx, line.dz);
  if (target.concealed) return distance < watcher.contactRange ? 'contact' : 'hidden';
  if (distance >= watcher.range * target.conspicuity) return 'out-of-range';
  return insideCone(watcher.predator, line.dx, line.dz) ? undefined : 'outside-cone';
}

export function sight(forest: Forest, rules: ForestRules, watcher: Watcher, target: Target): Sighting {
  const ray = forest.ray.aim(watcher.predator, target, forest.span);
  const distance = length(ray.dx, ray.dz);
  const radius = target.immune ? 0 : watcher.range * target.conspicuity;
  const reason = decideWithoutCover(watcher, target, ray);
  if (reason) return { reason, distance, radius };
  if (rules.sight === 'heights') {
    const screens = screensOn(forest, ray, watcher.eye);
    if (screens.length === 0) return { reason: 'seen', distance, radius };
    const pose = poseAgainst(forest, rules, target, ray);
    const result = judgeBody(rules, screens, pose);
    if (result !== 'blocked') return { reason: result, distance, radius };
    return { reason: result, distance, radius, hit: firstHit(screens, watcher.eye, heightOf(rules.body, pose) / 2) };
  }
  if (!forest.blocks(rules.walk, ray)) return { reason: 'seen', distance, radius };
  return { reason: 'blocked', distance, radius, hit: { box: ray.box, t: ray.t } };
}

export function isSeen(reason: ForestReason): boolean {
  return reason === 'seen' || reason === 'contact';
}
