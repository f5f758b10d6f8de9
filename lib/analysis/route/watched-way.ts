import type { Point } from '../../game/math/point';
import type { Engine, Travel } from '../engine';
import type { Scene } from '../scene';

/** A way is measured with true sightlines this far apart. */
const MEASURING_STEP = 0.05;
const MAX_MEASURES_PER_LEG = 2000;

/** A part of a straight walk that is in sight. */
export interface Sighted {
  from: Point;
  to: Point;
  length: number;
  /** The first predator in the list to see it, and a spot that it sees. */
  predator: number;
  spot: Point;
}

export function sightedParts(
  engine: Engine,
  scene: Scene,
  travel: Travel,
  from: Point,
  to: Point,
  mostSamples = MAX_MEASURES_PER_LEG,
): Sighted[] {
  const length = travel.distance(from, to);
  const samples = Math.min(Math.ceil(length / MEASURING_STEP), mostSamples);
  const at = (sample: number): Point => travel.between(from, to, sample / samples);
  const parts: Sighted[] = [];
  for (let sample = 0, before = -1; sample < samples; sample++) {
    const spot = at(sample + 0.5);
    const predator = engine.verdicts(engine.withPlayer(scene, spot)).findIndex(({ seen }) => seen);
    if (predator >= 0) {
      if (predator !== before) parts.push({ from: at(sample), to, length: 0, predator, spot });
      const part = parts[parts.length - 1];
      part.to = at(sample + 1);
      part.length += length / samples;
    }
    before = predator;
  }
  return parts;
}
