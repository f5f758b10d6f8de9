import * as z from 'zod';
import { counted } from '../../analysis/wording';
import { validated } from '../../scenario/problem';
import { middleOf } from '../shapes';
import type { Layer, Level, MapObject } from '../source';
import { entries, mapObject, measure, objectLayer, Quota } from './parts';
import { universalVttArt } from './universal-vtt-art';

const point = z.object({ x: measure, y: measure });
const fileSchema = z.object({
  resolution: z.object({ map_origin: point.default({ x: 0, y: 0 }), map_size: point.optional() }).prefault({}),
  line_of_sight: entries.default([]),
  objects_line_of_sight: entries.default([]),
  portals: entries.default([]),
  lights: entries.default([]),
});
const portalSchema = z.object({ bounds: entries, closed: z.boolean().default(true) });

/** Its coordinates are in squares, and count from the map's origin. */
export function readUniversalVtt(input: unknown, name: string): Level {
  const file = validated(fileSchema, input);
  const origin = file.resolution.map_origin;
  const quota = new Quota();

  const line = (corners: unknown[], path: [string, number], sort: string, solid = true): MapObject[] => {
    quota.take('corners', corners.length);
    const points = corners
      .map((corner, at) => validated(point, corner, [...path, at]))
      .map(({ x, y }) => ({ x: x - origin.x, z: y - origin.y }));
    return points.length < 2 ? [] : [mapObject({ shape: 'polyline', sort, solid, centre: middleOf(points), points })];
  };
  const layer = (
    key: Exclude<keyof typeof file, 'resolution'>,
    read: (entry: unknown, path: [string, number]) => MapObject[],
  ): Layer => {
    quota.take('objects', file[key].length);
    return objectLayer({ name: key, objects: file[key].flatMap((entry, index) => read(entry, [key, index])) });
  };
  const layers = [
    layer('line_of_sight', (entry, path) => line(validated(entries, entry, path), path, 'wall')),
    layer('objects_line_of_sight', (entry, path) => line(validated(entries, entry, path), path, 'object')),
    layer('portals', (entry, path) => {
      const { bounds, closed } = validated(portalSchema, entry, path);
      return line(bounds, path, closed ? 'closed door' : 'open door or window', closed);
    }),
  ];
  const lights = file.lights.length > 0 ? ` and ${counted(file.lights.length, 'light')}` : '';
  const notes = 'image' in (input as object) || lights ? [`Skipped the picture${lights}.`] : [];
  const size = file.resolution.map_size;
  return {
    name,
    art: () => universalVttArt(input, name, file.resolution.map_size),
    unit: 1,
    layers,
    notes,
    corners: size && [
      { x: 0, z: 0 },
      { x: size.x, z: size.y },
    ],
  };
}
