// Lines through a level's triangles, as a three.js game would ask them.
import { BufferAttribute, BufferGeometry, DoubleSide, Ray } from 'three';
import { MeshBVH, type SplitStrategy } from 'three-mesh-bvh';
import type { Geometry } from '../../lib/game/mesh/geometry';

/** One merged geometry of what blocks sight. The library reorders its indices, so they are a copy. */
export function meshBvhOf({ positions, indices, objects }: Geometry, strategy: SplitStrategy): MeshBVH {
  const blocking = new Uint32Array(indices.length);
  let length = 0;
  for (const { first, count } of objects.filter(({ seeThrough }) => !seeThrough)) {
    blocking.set(indices.subarray(3 * first, 3 * (first + count)), length);
    length += 3 * count;
  }
  const merged = new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3));
  return new MeshBVH(merged.setIndex(new BufferAttribute(blocking.subarray(0, length), 1)), { strategy });
}

const ray = new Ray();

/** The library's direct first-hit query, limited to the line's length. A line is six numbers, from `at`. */
export function meshBvhBlocks(bvh: MeshBVH, lines: Float64Array, at: number): boolean {
  ray.origin.fromArray(lines, at);
  const far = ray.direction
    .fromArray(lines, at + 3)
    .sub(ray.origin)
    .length();
  ray.direction.divideScalar(far);
  return bvh.raycastFirst(ray, DoubleSide, 0, far) !== null;
}
