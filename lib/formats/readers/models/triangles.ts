import { perObject } from '../../../game/math/memo';
import type { ModelNode } from './model';

export type Triangles = Pick<ModelNode, 'positions' | 'indices'>;

/** All zeros between uses. Thousands of small objects may share one list of vertices. */
const numberingOf = perObject((positions: Float32Array) => new Uint32Array(positions.length / 3));

/** The same triangles, with only the vertices that they use. */
export function compacted({ positions, indices }: Triangles): Triangles {
  const numbering = numberingOf(positions);
  let used = 0;
  const renumbered = indices.map((vertex) => (numbering[vertex] ||= ++used) - 1);
  const kept = new Float32Array(used * 3);
  indices.forEach((vertex, corner) => {
    for (let axis = 0; axis < 3; axis++) kept[renumbered[corner] * 3 + axis] = positions[vertex * 3 + axis];
    numbering[vertex] = 0;
  });
  return { positions: kept, indices: renumbered };
}

function hasArea(positions: Float32Array, a: number, b: number, c: number): boolean {
  const ux = positions[b] - positions[a];
  const uy = positions[b + 1] - positions[a + 1];
  const uz = positions[b + 2] - positions[a + 2];
  const vx = positions[c] - positions[a];
  const vy = positions[c + 1] - positions[a + 1];
  const vz = positions[c + 2] - positions[a + 2];
  const size = Math.abs(uy * vz - uz * vy) + Math.abs(uz * vx - ux * vz) + Math.abs(ux * vy - uy * vx);
  return size > 0 && size < Infinity;
}

/** Leaves out triangles that have no area or are not finite, and vertices that nothing uses. */
export function soundTriangles({ positions, indices }: Triangles): Triangles {
  const sound = new Uint32Array(indices.length);
  let length = 0;
  for (let at = 0; at < indices.length; at += 3) {
    if (!hasArea(positions, indices[at] * 3, indices[at + 1] * 3, indices[at + 2] * 3)) continue;
    for (let corner = 0; corner < 3; corner++) sound[length++] = indices[at + corner];
  }
  return compacted({ positions, indices: sound.subarray(0, length) });
}
