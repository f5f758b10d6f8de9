import type { Geometry } from './geometry';

export interface Hit {
  /** How far along the line, from 0 to 1. */
  t: number;
  /** Places in the geometry's triangles and in its objects. */
  triangle: number;
  object: number;
}

export interface Surface {
  y: number;
  /** Degrees from level, whichever way the triangle is wound. */
  slope: number;
  triangle: number;
  object: number;
}

export class TriangleIndex {
  readonly low = { x: Infinity, y: Infinity, z: Infinity };
  readonly high = { x: -Infinity, y: -Infinity, z: -Infinity };
  private readonly triangles: { triangle: number; object: number; corners: number[] }[] = [];

  constructor({ positions, indices, objects }: Geometry, withSeeThrough: boolean) {
    objects.forEach(({ first, count, seeThrough }, object) => {
      if (seeThrough && !withSeeThrough) return;
      for (let triangle = first; triangle < first + count; triangle++) {
        const corners = [...indices.subarray(3 * triangle, 3 * triangle + 3)].flatMap((vertex) => [
          ...positions.subarray(3 * vertex, 3 * vertex + 3),
        ]);
        this.triangles.push({ triangle, object, corners });
        corners.forEach((value, at) => {
          const axis = (['x', 'y', 'z'] as const)[at % 3];
          this.low[axis] = Math.min(this.low[axis], value);
          this.high[axis] = Math.max(this.high[axis], value);
        });
      }
    });
  }

  blocked(ax: number, ay: number, az: number, bx: number, by: number, bz: number): boolean {
    return this.triangles.some(({ corners }) => meeting(corners, ax, ay, az, bx - ax, by - ay, bz - az) > 0);
  }

  firstHit(ax: number, ay: number, az: number, bx: number, by: number, bz: number): Hit | undefined {
    let hit: Hit | undefined;
    for (const { corners, triangle, object } of this.triangles) {
      const t = meeting(corners, ax, ay, az, bx - ax, by - ay, bz - az);
      if (t > 0 && t < (hit?.t ?? 1)) hit = { t, triangle, object };
    }
    return hit;
  }

  /** Every surface in a column, lowest first. */
  heightsAt(x: number, z: number): Surface[] {
    const [bottom, rise] = [this.low.y - 1, this.high.y - this.low.y + 2];
    const surfaces: Surface[] = [];
    for (const { corners, triangle, object } of this.triangles) {
      const t = meeting(corners, x, bottom, z, 0, rise, 0);
      if (!(t > 0)) continue;
      const [px, py, pz, qx, qy, qz, rx, ry, rz] = corners as Nine;
      const nx = (qy - py) * (rz - pz) - (qz - pz) * (ry - py);
      const ny = (qz - pz) * (rx - px) - (qx - px) * (rz - pz);
      const nz = (qx - px) * (ry - py) - (qy - py) * (rx - px);
      const slope = (Math.atan2(Math.hypot(nx, nz), Math.abs(ny)) * 180) / Math.PI;
      surfaces.push({ y: py - (nx * (x - px) + nz * (z - pz)) / ny, slope, triangle, object });
    }
    return surfaces.sort((a, b) => a.y - b.y);
  }
}

type Nine = [number, number, number, number, number, number, number, number, number];

function meeting(c: number[], ax: number, ay: number, az: number, dx: number, dy: number, dz: number): number {
  const px = c[0] - ax,
    py = c[1] - ay,
    pz = c[2] - az;
  const qx = c[3] - ax,
    qy = c[4] - ay,
    qz = c[5] - az;
  const rx = c[6] - ax,
    ry = c[7] - ay,
    rz = c[8] - az;
  const nx = qy * rz - qz * ry,
    ny = qz * rx - qx * rz,
    nz = qx * ry - qy * rx;
  const u = dx * nx + dy * ny + dz * nz;
  const v = dx * (ry * pz - rz * py) + dy * (rz * px - rx * pz) + dz * (rx * py - ry * px);
  const w = dx * (py * qz - pz * qy) + dy * (pz * qx - px * qz) + dz * (px * qy - py * qx);
  if ((u < 0 || v < 0 || w < 0) && (u > 0 || v > 0 || w > 0)) return -1;
  const t = (px * nx + py * ny + pz * nz) / (u + v + w);
  return t > 1e-9 && t < 1 - 1e-9 ? t : -1;
}

const blockers = new WeakMap<Geometry, TriangleIndex>();
const solids = new WeakMap<Geometry, TriangleIndex>();

/** The triangles that block sight. */
export function indexOf(geometry: Geometry): TriangleIndex {
  if (!blockers.has(geometry)) blockers.set(geometry, new TriangleIndex(geometry, false));
  return blockers.get(geometry);
}

/** Every triangle, glass included. */
export function solidsOf(geometry: Geometry): TriangleIndex {
  if (!solids.has(geometry)) solids.set(geometry, new TriangleIndex(geometry, true));
  return solids.get(geometry);
}

/** Builds both indexes, yielding the share done. */
export function* indexing(geometry: Geometry): Generator<number, void, void> {
  indexOf(geometry);
  yield 0.5;
  solidsOf(geometry);
}
