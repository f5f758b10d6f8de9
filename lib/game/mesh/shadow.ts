// The shadow that a triangle casts from a point is convex, so it holds all of a straight way whose ends it holds.
import { pointCount, placePoint, type Body } from './body';
import type { Geometry } from './geometry';
import type { Point3 } from './rules';
import { indexOf } from './triangle-index';

/** Metres inside the shadow. Far above rounding error, so that this never overrules a line. */
const MARGIN = 1e-3;

/** A point of the body, the way's two ends as seen from it, and a triangle's corners likewise. */
const point = { x: 0.5, y: 0.5, z: 0.5 };
const ends = new Float64Array(6);
const corners = new Float64Array(9);

/** Whether both ends are well beyond a plane, on the side that its normal points to. */
function bothBeyond(nx: number, ny: number, nz: number, offset: number): boolean {
  const least = offset + MARGIN * Math.sqrt(nx * nx + ny * ny + nz * nz);
  return nx * ends[0] + ny * ends[1] + nz * ends[2] > least && nx * ends[3] + ny * ends[4] + nz * ends[5] > least;
}

function shadesBothEnds({ positions, indices }: Geometry, triangle: number): boolean {
  for (let corner = 0; corner < 3; corner++) {
    const vertex = 3 * indices[3 * triangle + corner];
    corners[3 * corner] = positions[vertex] - point.x;
    corners[3 * corner + 1] = positions[vertex + 1] - point.y;
    corners[3 * corner + 2] = positions[vertex + 2] - point.z;
  }
  // The normals of the planes through the point and each edge add up to the triangle's own.
  let [sumX, sumY, sumZ, volume] = [0, 0, 0, 0];
  for (let a = 0; a < 9; a += 3) {
    const b = (a + 3) % 9;
    const nx = corners[a + 1] * corners[b + 2] - corners[a + 2] * corners[b + 1];
    const ny = corners[a + 2] * corners[b] - corners[a] * corners[b + 2];
    const nz = corners[a] * corners[b + 1] - corners[a + 1] * corners[b];
    if (a === 0) volume = nx * corners[6] + ny * corners[7] + nz * corners[8];
    const inward = Math.sign(volume);
    if (!bothBeyond(inward * nx, inward * ny, inward * nz, 0)) return false;
    sumX += inward * nx;
    sumY += inward * ny;
    sumZ += inward * nz;
  }
  const pointIsClear = volume * volume > MARGIN * MARGIN * (sumX * sumX + sumY * sumY + sumZ * sumZ);
  return pointIsClear && bothBeyond(sumX, sumY, sumZ, Math.abs(volume));
}

/** Whether fewer than `needed` points show to an eye anywhere from `from` to `to`. False is always safe. */
export function hiddenAlong(geometry: Geometry, from: Point3, to: Point3, body: Body, needed: number): boolean {
  // A wide body turns to face the eye.
  if (body.width > 0) return false;
  const index = indexOf(geometry);
  let shading: number | undefined;
  for (let number = 0, toShade = pointCount(body) - needed + 1; toShade > 0; number++) {
    const { x, y, z } = placePoint(point, from, body, number);
    ends[0] = from.x - x;
    ends[1] = from.y - y;
    ends[2] = from.z - z;
    ends[3] = to.x - x;
    ends[4] = to.y - y;
    ends[5] = to.z - z;
    if (shading === undefined || !shadesBothEnds(geometry, shading)) {
      // What is nearest to the body casts the widest shadow.
      shading = index.firstHit(x, y, z, (from.x + to.x) / 2, (from.y + to.y) / 2, (from.z + to.z) / 2)?.triangle;
      if (shading === undefined || !shadesBothEnds(geometry, shading)) {
        if (--needed === 0) return false;
        continue;
      }
    }
    toShade--;
  }
  return true;
}
