import { useThree } from '@react-three/fiber';
import { useLayoutEffect, useMemo, type ReactNode } from 'react';
import { Color, InstancedMesh, Object3D, type BufferGeometry, type Material } from 'three';
import { capacityFor, useDisposable } from './resources';

export type Placer<Item> = (item: Item, transform: Object3D, tint: Color) => void;

interface InstancesProps<Item> {
  items: readonly Item[];
  geometry: BufferGeometry;
  material: Material;
  place: Placer<Item>;
  layer?: number;
}

/** Many copies of one model in one draw call. They are placed again only when `items` or `place` changes. */
export function Instances<Item>({ items, geometry, material, place, layer = 0 }: InstancesProps<Item>): ReactNode {
  const invalidate = useThree((state) => state.invalidate);
  const capacity = capacityFor(items.length, 16);
  const mesh = useDisposable(useMemo(() => new InstancedMesh(geometry, undefined, capacity), [geometry, capacity]));
  useLayoutEffect(() => {
    const transform = new Object3D();
    const tint = new Color();
    items.forEach((item, index) => {
      transform.rotation.set(0, 0, 0);
      place(item, transform, tint.setScalar(1));
      transform.updateMatrix();
      mesh.setMatrixAt(index, transform.matrix);
      mesh.setColorAt(index, tint);
    });
    Object.assign(mesh, { count: items.length, visible: items.length > 0 });
    for (const buffer of [mesh.instanceMatrix, mesh.instanceColor]) if (buffer) buffer.needsUpdate = true;
    invalidate();
  }, [mesh, items, place, invalidate]);
  return <primitive object={mesh} material={material} renderOrder={layer} frustumCulled={false} />;
}
