import { length, type Point } from '../math/point';
import { firstHit, screensOn } from './body-sight';
import type { Forest } from './forest';
import type { ForestRules, Lamp, SightRules } from './rules';

/** Whether the light level can change any radius. */
export function lightMatters({ light }: SightRules): boolean {
  return light.ambient < 1 && light.dark < 1;
}

/** What a lamp adds to the level this far off along the ground, if nothing shades it. */
export function unshadedLight(lamp: Lamp, dx: number, dz: number): number {
  if (Math.abs(dx) >= lamp.radius || Math.abs(dz) >= lamp.radius) return 0;
  return lamp.intensity * Math.max(0, 1 - length(dx, dz) / lamp.radius);
}

/** What one lamp adds to the level at a place. With heights, its line goes to `middle`, the middle of the body. */
export function lampLight(forest: Forest, rules: ForestRules, lamp: Lamp, place: Point, middle: number): number {
  const ray = forest.ray.aim(lamp, place, forest.span);
  const light = unshadedLight(lamp, ray.dx, ray.dz);
  if (light === 0) return 0;
  // With no footprint on the line, no height matters.
  const shaded =
    forest.blocks('exact', ray) && (rules.sight === 'flat' || firstHit(screensOn(forest, ray, lamp.y), lamp.y, middle));
  return shaded ? 0 : light;
}

/** From 0, total darkness, to 1. */
export function lightLevel(forest: Forest, rules: ForestRules, place: Point, middle: number): number {
  const { lights } = forest.world;
  let level = rules.light.ambient;
  for (let at = 0; at < lights.length && level < 1; at++) level += lampLight(forest, rules, lights[at], place, middle);
  return Math.min(1, level);
}
