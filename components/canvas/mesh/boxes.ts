import { perObject } from '@/lib/game/math/memo';
import type { Geometry } from '@/lib/game/mesh/geometry';
import { Box3, Vector3 } from 'three';

/** The box round each object. */
export const boxesOf = perObject(({ positions, indices, objects }: Geometry): Box3[] => {
  const vertex = new Vector3();
  return objects.map(({ first, count }) => {
    const box = new Box3();
    for (let corner = 3 * first; corner < 3 * (first + count); corner++) {
      box.expandByPoint(vertex.fromArray(positions, 3 * indices[corner]));
    }
    return box;
  });
});

export const boxOf = perObject((geometry: Geometry): Box3 =>
  boxesOf(geometry).reduce((all, box) => all.union(box), new Box3()),
);
