// Ways from one square into the next that a straight walk between their centres misses.
import type { Point } from '../../game/math/point';
import { geometryOf } from '../../game/mesh/geometry';
import type { Point3 } from '../../game/mesh/rules';
import { stretch, type Job } from '../job';
import { groundOf, onFloor, type GroundInputs, type MeshGround } from './ground';
import { cornersBetween } from './walking/detour';
import { footholdsOf, isRoomy, type Footholds } from './walking/footholds';

const CELLS_PER_YIELD = 500;
const MOST_TRIES = 32;
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** The middle of each stretch with room in it, along one side of a cell's square. */
function gatesOn(footholds: Footholds, ground: MeshGround, cell: number, [outX, outZ]: number[]): Point3[] {
  const { corner, spacing } = ground.floors;
  const centre = ground.centre(cell);
  const middle = (axis: 'x' | 'z'): number =>
    corner[axis] + (Math.floor((centre[axis] - corner[axis]) / spacing) + 0.5) * spacing;
  const tries = Math.min(MOST_TRIES, Math.ceil(spacing / footholds.voxels.side));
  const stretches: Point3[][] = [[]];
  for (let at = 0; at < tries; at++) {
    const along = (at + 0.5) / tries - 0.5;
    const [x, z] = [middle('x') + (outX / 2 || along) * spacing, middle('z') + (outZ / 2 || along) * spacing];
    const span = footholds.spanAt(x, centre.y, z, spacing / 2);
    if (isRoomy(span)) stretches[stretches.length - 1].push({ x, y: footholds.heightOf(span), z });
    else stretches.push([]);
  }
  return stretches.flatMap((places) => (places.length > 0 && onFloor(footholds, places[places.length >> 1])) || []);
}

export function* passagesOf(scene: GroundInputs): Job<Point[]> {
  const ground = yield* stretch(groundOf(scene), 0, 0.5);
  const footholds = footholdsOf(geometryOf(scene.world), scene.rules.movement);
  const { count, heights } = ground.floors;
  const spansNear = 2 * Math.min(MOST_TRIES, ground.floors.spacing / footholds.voxels.side + 2) ** 2;
  const passages = new Map<string, Point3>();
  const leadsOut = (cell: number, [outX, outZ]: number[]): boolean => {
    const first = cell - (cell % count) + outX * count + outZ * ground.columns;
    for (let next = first; next < first + count; next++) {
      if (!ground.walkable[next] || Math.abs(heights[next] - heights[cell]) > ground.rise) continue;
      if (footholds.joins(ground.centre(cell), ground.centre(next))) return true;
    }
    return false;
  };
  for (let cell = 0; cell < heights.length; cell++) {
    if (cell % CELLS_PER_YIELD === 0) yield 0.5 + cell / heights.length / 2;
    if (!ground.walkable[cell]) continue;
    for (const side of SIDES) {
      if (leadsOut(cell, side)) continue;
      for (const gate of gatesOn(footholds, ground, cell, side)) {
        if (!footholds.joins(gate, gate)) continue;
        const centre = ground.centre(cell);
        const corners = footholds.joins(gate, centre) ? [] : cornersBetween(footholds, gate, centre, spansNear);
        for (const place of [gate, ...corners.flatMap((corner) => onFloor(footholds, corner) ?? [])])
          passages.set([place.x, place.y, place.z].join(), place);
      }
    }
  }
  return [...passages.values()];
}
