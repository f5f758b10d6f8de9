import type { Job } from '@/lib/analysis/job';
import type { Geometry, MeshObject } from '@/lib/game/mesh/geometry';
import { capacityFor } from '../resources';

/** The edges of one object that are worth a line. */
export interface Creases {
  /** Two vertices for each edge. */
  edges: Uint32Array;
  /** Whether it has no rim, and so an inside. */
  closed: boolean;
}

/** Faces that meet at less than 30° read as one surface. */
const SMOOTH = Math.cos(Math.PI / 6);
const CORNERS_A_STEP = 6000;
const EMPTY = -1;

const mixed = (a: number, b: number): number => {
  const product = Math.imul(a ^ (a >>> 15), 0x9e3779b1) + Math.imul(b ^ (b >>> 13), 0x85ebca6b);
  return product ^ (product >>> 16);
};

/** For each corner, the first vertex at the same place. Exporters split a vertex for each face that it is in. */
function* welded(positions: Float32Array, corners: Uint32Array): Job<Uint32Array> {
  const bits = new Int32Array(positions.buffer, positions.byteOffset, positions.length);
  // Without its sign, so that 0 and -0 meet.
  const hashed = (at: number): number => bits[at] & 0x7fffffff;
  const table = new Int32Array(capacityFor(corners.length * 1.5, 8)).fill(EMPTY);
  const mask = table.length - 1;
  const same = (a: number, b: number): boolean =>
    positions[a] === positions[b] && positions[a + 1] === positions[b + 1] && positions[a + 2] === positions[b + 2];
  const result = new Uint32Array(corners.length);
  for (let corner = 0; corner < corners.length; corner++) {
    const at = 3 * corners[corner];
    let slot = mixed(mixed(hashed(at), hashed(at + 1)), hashed(at + 2)) & mask;
    while (table[slot] !== EMPTY && !same(3 * table[slot], at)) slot = (slot + 1) & mask;
    if (table[slot] === EMPTY) table[slot] = corners[corner];
    result[corner] = table[slot];
    if (corner % CORNERS_A_STEP === 0) yield 0;
  }
  return result;
}

function setNormal(normals: Float32Array, positions: Float32Array, corners: Uint32Array, first: number): void {
  const [a, b, c] = [3 * corners[first], 3 * corners[first + 1], 3 * corners[first + 2]];
  for (let axis = 0; axis < 3; axis++) {
    const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
    normals[first + axis] =
      (positions[b + u] - positions[a + u]) * (positions[c + v] - positions[a + v]) -
      (positions[b + v] - positions[a + v]) * (positions[c + u] - positions[a + u]);
  }
  const size = Math.hypot(normals[first], normals[first + 1], normals[first + 2]);
  for (let axis = 0; axis < 3; axis++) normals[first + axis] /= size;
}

function* creasesOfObject({ positions, indices }: Geometry, { first, count }: MeshObject): Job<Creases> {
  const corners = yield* welded(positions, indices.subarray(3 * first, 3 * (first + count)));
  // An edge goes by the corner that it starts from.
  const endOf = (corner: number): number => corners[corner % 3 === 2 ? corner - 2 : corner + 1];
  const normals = new Float32Array(corners.length);
  const table = new Int32Array(capacityFor(corners.length * 1.5, 8)).fill(EMPTY);
  const mask = table.length - 1;
  const [RIM, FLAT, SHARP] = [1, 2, 3];
  const kinds = new Uint8Array(corners.length);
  for (let corner = 0; corner < corners.length; corner++) {
    const face = corner - (corner % 3);
    if (face === corner) setNormal(normals, positions, corners, face);
    const low = Math.min(corners[corner], endOf(corner));
    const high = Math.max(corners[corner], endOf(corner));
    let slot = mixed(low, high) & mask;
    for (; table[slot] !== EMPTY; slot = (slot + 1) & mask) {
      const [from, to] = [corners[table[slot]], endOf(table[slot])];
      if (Math.min(from, to) === low && Math.max(from, to) === high) break;
    }
    const twin = table[slot];
    if (twin === EMPTY) [table[slot], kinds[corner]] = [corner, RIM];
    else if (kinds[twin] !== SHARP) {
      const other = twin - (twin % 3);
      let cosine = 0;
      for (let axis = 0; axis < 3; axis++) cosine += normals[face + axis] * normals[other + axis];
      kinds[twin] = Math.abs(cosine) < SMOOTH ? SHARP : FLAT;
    }
    if (corner % CORNERS_A_STEP === 0) yield 0;
  }
  const edges: number[] = [];
  for (let corner = 0; corner < corners.length; corner++) {
    if (kinds[corner] === RIM || kinds[corner] === SHARP) edges.push(corners[corner], endOf(corner));
  }
  return { edges: Uint32Array.from(edges), closed: !kinds.includes(RIM) };
}

/** Each object's creases. three's EdgesGeometry keys edges by strings and cannot pause, so it would hold up the page. */
export function* findCreases(geometry: Geometry): Job<Creases[]> {
  const creases: Creases[] = [];
  for (const object of geometry.objects) creases.push(yield* creasesOfObject(geometry, object));
  return creases;
}
