import type { Look } from '@/components/canvas/look';
import { BLOCKOUT } from '@/components/canvas/mesh/Blockout';
import { boxesOf, boxOf } from '@/components/canvas/mesh/boxes';
import { arc } from '@/components/canvas/strokes';
import type { Sketch } from '@/components/editing/world-view';
import { brief, counted } from '@/lib/analysis/wording';
import { clamp, type Point } from '@/lib/game/math/point';
import { geometryOf } from '@/lib/game/mesh/geometry';
import type { MeshWorld } from '@/lib/game/mesh/rules';
import type { ResultsOf } from '@/lib/store/results';
import type { Box3 } from 'three';

const cornersOf = ({ min, max }: Box3): Point[] => [min.x, max.x].flatMap((x) => [min.z, max.z].map((z) => ({ x, z })));

/** A level may have a sky, or ground to the horizon. No more of it than this is framed round the player. */
const SURROUNDINGS = 100;

/** The actors and the goal. With nobody watching, the level itself is what there is to see. */
export function framed({ scenario, evaluation }: ResultsOf<'mesh'>, look: Look): Point[] {
  const { target, predators } = evaluation.detail;
  const box = boxOf(geometryOf(scenario.world));
  const within = ({ x, y, z }: Point): Point => ({
    x: clamp(x, box.min.x, box.max.x),
    y,
    z: clamp(z, box.min.z, box.max.z),
  });
  const near = (value: number, middle: number): number => clamp(value, middle - SURROUNDINGS, middle + SURROUNDINGS);
  const level = cornersOf(box).map(({ x, z }) => ({ x: near(x, target.x), y: target.y, z: near(z, target.z) }));
  const { goal } = scenario.analysis;
  return [
    target,
    ...(goal ? [goal] : []),
    ...(predators.length === 0 ? level : []),
    ...evaluation.sightlines.flatMap(({ from, radius }, index) => [
      from,
      predators[index],
      ...(look.framesReach ? arc({ ...from, y: target.y }, radius).map(within) : []),
    ]),
  ];
}

export function sketchMesh(world: MeshWorld): Sketch {
  const geometry = geometryOf(world);
  const box = boxOf(geometry);
  const { min, max } = box;
  return {
    summary: `${counted(geometry.indices.length / 3, 'triangle')} over ${brief(max.x - min.x, 1)} × ${brief(max.z - min.z, 1)} units`,
    corners: cornersOf(box),
    draw(pen, pixel) {
      Object.assign(pen, { lineWidth: pixel, strokeStyle: BLOCKOUT.solid });
      for (const { min, max } of boxesOf(geometry)) pen.strokeRect(min.x, min.z, max.x - min.x, max.z - min.z);
    },
  };
}
