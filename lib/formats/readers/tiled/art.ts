// What Tiled draws: each visible layer's tiles, tile objects or image, in order.
import * as z from 'zod';
import { boundsOf, type Point } from '../../../game/math/point';
import { validated } from '../../../scenario/problem';
import {
  boundsUnder,
  inverse,
  onto,
  product,
  repeated,
  turnedAt,
  wholeOf,
  type Art,
  type ArtImage,
  type Matrix,
  type Rectangle,
  type SizeOf,
  type Stamp,
} from '../../art';
import type { Companions, Grid } from '../../source';
import { Quota } from '../parts';
import { imageFields, imageOf, laid, tilesetArt, type TileArt, type TilesetArt } from './art-tilesets';
import { cellOnScreen, drawingOrder, objectOnScreen } from './art-view';
import { readCells, tileId, type Cells } from './cells';
import { flag, layerSchema, length, parseTiled, tilesetLinkSchema, words, type TiledMap } from './schema';
import { anchorOf } from './tilesets';

const headerSchema = z.object({ renderorder: words, backgroundcolor: words });
const lookSchema = z.object({
  ...imageFields,
  opacity: z.coerce.number().min(0).max(1).default(1),
  tintcolor: words,
  draworder: words,
  repeatx: flag(false),
  repeaty: flag(false),
});
const spriteSchema = z.object({
  gid: z.coerce.number().default(0),
  x: length,
  y: length,
  width: length,
  height: length,
  rotation: length,
  visible: flag(true),
});

/** What a layer takes from the groups round it. The colour is red, green, blue and alpha, each from 0 to 1. */
interface Look {
  offset: Point;
  colour: number[];
}

type Drawing = (sizeOf: SizeOf) => Iterable<Omit<Stamp, 'opacity' | 'tint'>>;

/** Tiled writes #RRGGBB or #AARRGGBB. */
function channelsOf(colour: string): number[] {
  const digits = colour.replace('#', '').padStart(8, 'f');
  return [2, 4, 6, 0].map((at) => parseInt(digits.slice(at, at + 2), 16) / 255 || 0);
}

class ArtReader {
  readonly images: ArtImage[] = [];
  readonly layers: { look: Look; drawing: Drawing }[] = [];
  private readonly quota = new Quota();
  private readonly sets: { first: number; art?: TilesetArt }[];

  constructor(
    private readonly map: TiledMap,
    private readonly order: string,
    private readonly screen: Rectangle,
    private readonly sources: TiledSources,
  ) {
    this.sets = map.tilesets
      .map((link) => {
        const { firstgid, source } = validated(tilesetLinkSchema, link);
        const text = source === undefined ? undefined : sources.companions(source);
        const art = source === undefined ? tilesetArt(link) : text ? tilesetArt(parseTiled(text)) : undefined;
        for (const image of art?.images ?? []) this.images.push(image);
        return { first: firstgid, art };
      })
      .sort((a, b) => b.first - a.first);
  }

  private tile(gid: number, sizeOf: SizeOf): TileArt | undefined {
    const set = this.sets.find(({ first }) => first <= tileId(gid));
    return set?.art?.tile(tileId(gid) - set.first, sizeOf);
  }

  read(inputs: unknown[], outer: Look): void {
    for (const input of inputs) {
      const layer = { ...validated(layerSchema, input), ...validated(lookSchema, input) };
      if (!layer.visible || layer.opacity === 0) continue;
      const own = channelsOf(layer.tintcolor);
      own[3] *= layer.opacity;
      const look = {
        offset: { x: outer.offset.x + layer.offsetx, z: outer.offset.z + layer.offsety },
        colour: outer.colour.map((channel, at) => channel * own[at]),
      };
      const add = (drawing: Drawing): number => this.layers.push({ look, drawing });
      const image = imageOf(layer);
      if (layer.type === 'group') this.read(layer.layers, look);
      else if (layer.type === 'objectgroup') add((sizeOf) => this.sprites(layer.objects, layer.draworder, sizeOf));
      else if (layer.type === 'tilelayer') {
        let cells: Cells | undefined;
        add((sizeOf) => this.tiles((cells ??= readCells(input, layer, this.map.infinite, this.quota, true)), sizeOf));
      } else if (image) {
        this.images.push(image);
        add((sizeOf) => this.backdrop(image, look.offset, [layer.repeatx, layer.repeaty], sizeOf));
      }
    }
  }

  private *tiles(cells: Cells, sizeOf: SizeOf): ReturnType<Drawing> {
    const { map } = this;
    const known = new Map<number, TileArt | undefined>();
    for (const [x, z] of drawingOrder(map, this.order, cells)) {
      const gid = cells.values[z * cells.columns + x];
      if (gid === 0) continue;
      if (!known.has(gid)) known.set(gid, this.tile(gid, sizeOf));
      const tile = known.get(gid);
      if (!tile) continue;
      const top = cellOnScreen(map, cells.column + x, cells.row + z);
      const box = tile.set.tilerendersize === 'grid' ? { width: map.tilewidth, height: map.tileheight } : tile.part;
      const to = laid(tile, gid, { x: top.x, z: top.z + map.tileheight }, box, map.orientation === 'hexagonal');
      yield { image: tile.image, part: tile.part, to };
    }
  }

  private *sprites(objects: unknown[], order: string, sizeOf: SizeOf): ReturnType<Drawing> {
    const sprites = objects
      .map((object) => validated(spriteSchema, this.sources.whole(object)))
      .filter(({ gid, visible }) => gid && visible)
      .map((sprite) => ({ ...sprite, place: objectOnScreen(this.map, { x: sprite.x, z: sprite.y }) }));
    if (order !== 'index') sprites.sort((a, b) => a.place.z - b.place.z);
    for (const { gid, place, rotation, width, height } of sprites) {
      const tile = this.tile(gid, sizeOf);
      if (!tile) continue;
      const box = { width: width || tile.part.width, height: height || tile.part.height };
      const alignment = tile.set.objectalignment.replace('unspecified', '');
      const anchor = anchorOf(alignment || (this.map.orientation === 'isometric' ? 'bottom' : 'bottomleft'));
      const corner = { x: -anchor.x * box.width, z: (1 - anchor.z) * box.height };
      const to = product(turnedAt(place, rotation), laid(tile, gid, corner, box, false));
      yield { image: tile.image, part: tile.part, to };
    }
  }

  private *backdrop(image: ArtImage, offset: Point, [across, down]: boolean[], sizeOf: SizeOf): ReturnType<Drawing> {
    const size = sizeOf(image);
    if (!size) return;
    const part = wholeOf(size);
    const area = { ...this.screen, x: this.screen.x - offset.x, z: this.screen.z - offset.z };
    for (const place of repeated(part, area, across, down)) yield { image, part, to: onto(place) };
  }
}

export interface TiledSources {
  companions: Companions;
  /** An object with what its template gives it. */
  whole(object: unknown): unknown;
}

/** Round every cell of the grid. The first two cells each way include a staggered one. */
function frameOf(map: TiledMap, { extent, pitch, shape }: Grid): Rectangle {
  const { column, row, columns, rows } = extent;
  if (shape === 'square')
    return { x: column * pitch.x, z: row * pitch.z, width: columns * pitch.x, height: rows * pitch.z };
  const ends = (first: number, count: number): number[] =>
    [0, 1, count - 2, count - 1].filter((at) => at >= 0 && at < count).map((at) => first + at);
  const { low, high } = boundsOf(ends(column, columns).flatMap((x) => ends(row, rows).map((z) => cellOnScreen(map, x, z))));
  return { ...low, width: high.x - low.x + map.tilewidth, height: high.z - low.z + map.tileheight };
}

/** `shear` takes Tiled's screen to the level's coordinates, where the two differ. */
export function tiledArt(input: unknown, map: TiledMap, grid: Grid, sources: TiledSources, shear?: Matrix): Art | undefined {
  const { renderorder, backgroundcolor } = validated(headerSchema, input);
  const frame = frameOf(map, grid);
  const screen = shear ? boundsUnder(product(inverse(shear), onto(frame))) : frame;
  const reader = new ArtReader(map, renderorder, screen, sources);
  reader.read(map.layers, { offset: { x: 0, z: 0 }, colour: [1, 1, 1, 1] });
  if (reader.images.length === 0 || !(frame.width > 0 && frame.height > 0)) return undefined;
  const [red, green, blue, alpha] = channelsOf(backgroundcolor);
  return {
    frame,
    shear,
    images: reader.images,
    background: backgroundcolor && `color(srgb ${red} ${green} ${blue} / ${alpha})`,
    *stamps(sizeOf) {
      for (const { look, drawing } of reader.layers) {
        const colour = look.colour.slice(0, 3);
        const ink = { opacity: look.colour[3], tint: colour.some((channel) => channel < 1) ? colour : undefined };
        const shift = turnedAt(look.offset, 0);
        for (const stamp of drawing(sizeOf)) yield { ...stamp, ...ink, to: product(shift, stamp.to) };
      }
    },
  };
}
