// Sight as a three.js game would ask it: a level ray through boxes that stand on the ground.
import { BoxGeometry, FrontSide, Mesh, Ray, Raycaster, Vector3, type Intersection } from 'three';
import { MeshBVH, SAH } from 'three-mesh-bvh';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Box } from '../../lib/game/forest/cover';
import { heightsOf, type Heights } from '../../lib/game/forest/heights';
import type { ProbeShape } from '../../lib/game/forest/probe/queries';
import type { Point } from '../../lib/game/math/point';

export type LineTest = (from: Point, to: Point) => boolean;
/** The distances of one read, per bearing and then per height. */
export type Reader = (feet: Point) => Float64Array;

const FLAT: Heights = { bottom: -1, top: 1 };
const EYE = 0.25;

function meshesOf(boxes: readonly Box[], spanOf: (box: Box) => Heights = () => FLAT): Mesh[] {
  return boxes.map((box) => {
    const { bottom, top } = spanOf(box);
    const mesh = new Mesh(new BoxGeometry(2 * box.hx, top - bottom, 2 * box.hz));
    mesh.position.set(box.x, (bottom + top) / 2, box.z);
    mesh.rotation.y = box.ry;
    mesh.updateMatrixWorld();
    return mesh;
  });
}

function aim(raycaster: Raycaster, from: Point, to: Point): void {
  const { origin, direction } = raycaster.ray;
  origin.set(from.x, EYE, from.z);
  raycaster.far = direction.set(to.x - from.x, 0, to.z - from.z).length();
  direction.divideScalar(raycaster.far);
}

/** The library's fastest way: one merged geometry, its best split strategy, and a direct first-hit query. */
function bvhOf(meshes: Mesh[]): MeshBVH {
  const merged = mergeGeometries(meshes.map((mesh) => mesh.geometry.applyMatrix4(mesh.matrixWorld)));
  return new MeshBVH(merged, { strategy: SAH });
}

export function meshBvhTest(boxes: readonly Box[]): LineTest {
  const bvh = bvhOf(meshesOf(boxes));
  const raycaster = new Raycaster();
  return (from, to) => {
    aim(raycaster, from, to);
    return bvh.raycastFirst(raycaster.ray, FrontSide, 0, raycaster.far) !== null;
  };
}

/** Every ray of a read, each limited to the reach. The ray, the directions and the results are reused. */
export function meshBvhProbe(boxes: readonly Box[], { reach, bearings, heights }: ProbeShape): Reader {
  const bvh = bvhOf(meshesOf(boxes, heightsOf));
  const directions = Array.from({ length: bearings }, (_, bearing) =>
    new Vector3().setFromCylindricalCoords(1, (bearing * 2 * Math.PI) / bearings, 0),
  );
  const distances = new Float64Array(bearings * heights.length);
  const ray = new Ray();
  return ({ x, z }) => {
    let at = 0;
    for (const direction of directions) {
      ray.direction.copy(direction);
      for (const height of heights) {
        ray.origin.set(x, height, z);
        distances[at++] = bvh.raycastFirst(ray, FrontSide, 0, reach)?.distance ?? Infinity;
      }
    }
    return distances;
  };
}

/** A mesh per box, which lets three.js reject most of them by their bounding spheres. */
export function raycasterTest(boxes: readonly Box[]): LineTest {
  const meshes = meshesOf(boxes);
  const raycaster = new Raycaster();
  const hits: Intersection[] = [];
  return (from, to) => {
    aim(raycaster, from, to);
    hits.length = 0;
    return raycaster.intersectObjects(meshes, false, hits).length > 0;
  };
}
