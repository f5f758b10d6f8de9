// Sight as a three.js game would ask it: a level ray through boxes that stand on the ground.
import { BoxGeometry, FrontSide, Mesh, Raycaster, type Intersection } from 'three';
import { MeshBVH, SAH } from 'three-mesh-bvh';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Box } from '../../lib/game/cover';
import type { Point } from '../../lib/game/point';

export type LineTest = (from: Point, to: Point) => boolean;

const HEIGHT = 2;
const EYE = 0.25;

function meshesOf(boxes: readonly Box[]): Mesh[] {
  return boxes.map((box) => {
    const mesh = new Mesh(new BoxGeometry(2 * box.hx, HEIGHT, 2 * box.hz));
    mesh.position.set(box.x, 0, box.z);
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
export function meshBvhTest(boxes: readonly Box[]): LineTest {
  const merged = mergeGeometries(meshesOf(boxes).map((mesh) => mesh.geometry.applyMatrix4(mesh.matrixWorld)));
  const bvh = new MeshBVH(merged, { strategy: SAH });
  const raycaster = new Raycaster();
  return (from, to) => {
    aim(raycaster, from, to);
    return bvh.raycastFirst(raycaster.ray, FrontSide, 0, raycaster.far) !== null;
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
