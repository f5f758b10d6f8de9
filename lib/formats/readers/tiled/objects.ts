import type { Point } from '../../../game/math/point';
import { validated } from '../../../scenario/problem';
import { middleOf, turnedAbout } from '../../shapes';
import type { MapObject } from '../../source';
import { mapObject, type Quota } from '../parts';
import { tileId } from './cells';
import { cornerSchema, shapeOf, type TiledMap, type TiledObject } from './schema';
import type { Tilesets } from './tilesets';

/** Tiled turns an object about its position: a shape's top left, and usually a tile's bottom left. */
export function placeObject(
  object: TiledObject,
  offset: Point,
  { map, tilesets, quota }: { map: TiledMap; tilesets: Tilesets; quota: Quota },
): MapObject {
  const shape = shapeOf(object);
  const id = tileId(object.gid ?? 0);
  const tile = shape === 'tile' ? tilesets.meaning(id) : undefined;
  const place = turnedAbout({ x: object.x + offset.x, z: object.y + offset.z }, object.rotation);
  const facts = {
    shape,
    name: object.name,
    sort: object.class || object.type || (tile?.name ?? ''),
    solid: object.properties ?? tile?.solid,
  };
  const corners = object.polygon ?? object.polyline;
  if (corners) {
    quota.take('corners', corners.length);
    const points = corners.map((corner) => validated(cornerSchema, corner, ['points'])).map(({ x, y }) => place(x, y));
    if (points.length > 1) return mapObject({ ...facts, centre: middleOf(points), points });
    return mapObject({ ...facts, shape: 'point', centre: points[0] ?? place(0, 0) });
  }
  const width = object.width || (tile ? map.tilewidth : 0);
  const depth = object.height || (tile ? map.tileheight : 0);
  const anchor = tile ? tilesets.anchor(id) : { x: 0, z: 0 };
  const centre = place((0.5 - anchor.x) * width, (0.5 - anchor.z) * depth);
  return mapObject({ ...facts, centre, width: Math.abs(width), depth: Math.abs(depth), rotation: object.rotation });
}
