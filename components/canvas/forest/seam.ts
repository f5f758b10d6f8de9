import type { ForestWorld } from '@/lib/game/forest';
import type { Point } from '@/lib/game/point';

/** How far the far side of a wrapped map is shown beyond each edge. */
export function apronOf(world: ForestWorld): number {
  return world.wrap ? Math.min(world.size / 2, 50) : 0;
}

const HERE = [{ x: 0, z: 0 }];

/** The shifts at which something within `reach` of a point shows: none first, then its copies across the seams. */
export function imagesOf(world: ForestWorld, point: Point, reach: number): Point[] {
  if (!world.wrap) return HERE;
  const shifts = (coordinate: number): number[] =>
    [0, -world.size, world.size].filter(
      (shift) => shift === 0 || Math.abs(coordinate + shift) - reach < world.size / 2,
    );
  return shifts(point.x).flatMap((x) => shifts(point.z).map((z) => ({ x, z })));
}
