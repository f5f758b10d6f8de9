/** A run of triangles that the designer knows by one name. */
export interface MeshObject {
  name: string;
  /** It stops walking but not sight. */
  seeThrough: boolean;
  /** Its first triangle, and how many it has. */
  first: number;
  count: number;
}

/** A level's triangles, in metres with y up. It is never changed in place. */
export interface Geometry {
  /** x, y and z for each vertex. */
  positions: Float32Array;
  /** Three vertices for each triangle. */
  indices: Uint32Array;
  /** In the order of their triangles, and covering them all. */
  objects: MeshObject[];
}

/** A scenario names its geometry by a hash, so that edits never copy it. Each thread has its own store. */
const kept = new Map<string, Geometry>();

export function keepGeometry(hash: string, geometry: Geometry): void {
  if (!kept.has(hash)) kept.set(hash, geometry);
}

export function dropGeometry(hash: string): void {
  kept.delete(hash);
}

export function hasGeometry(hash: string): boolean {
  return kept.has(hash);
}

export function geometryOf(world: { geometry: string }): Geometry {
  const geometry = kept.get(world.geometry);
  if (!geometry) throw new Error('The level’s geometry has not been loaded.');
  return geometry;
}
