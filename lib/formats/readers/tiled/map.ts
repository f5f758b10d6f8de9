import { counted } from '../../../analysis/wording';
import type { Point } from '../../../game/math/point';
import { LIMITS } from '../../../scenario/limits';
import { InputError, quoted, validated, within } from '../../../scenario/problem';
import { enclosing } from '../../shapes';
import type { Companions, Extent, Grid, Layer, Level, MapObject } from '../../source';
import { baseName, objectLayer, Quota, squareGrid, tileLayer } from '../parts';
import { readCells } from './cells';
import { placeObject } from './objects';
import { layerSchema, mapSchema, objectSchema, parseTiled, type TiledLayer, type TiledMap } from './schema';
import { collidersIn, readTileset, Tilesets } from './tilesets';

function gridOf(map: TiledMap, extent: Extent): Grid {
  const { tilewidth: width, tileheight: height, hexsidelength: side, staggerindex } = map;
  if (map.orientation === 'orthogonal') return squareGrid({ x: width, z: height }, extent);
  const flat = map.staggeraxis === 'x';
  const pushed = staggerindex === 'even' ? 1 : 0.5;
  return {
    shape: 'hex',
    layout: `${staggerindex}-${flat ? 'q' : 'r'}`,
    origin: flat ? { x: width / 2, z: height * pushed } : { x: width * pushed, z: height / 2 },
    pitch: flat ? { x: (width + side) / 2, z: height } : { x: width, z: (height + side) / 2 },
    extent,
  };
}

/** What a layer takes from the groups round it. */
interface Inherited {
  offset: Point;
  hints: string;
  hidden: boolean;
  solid?: boolean;
}

class MapReader {
  readonly notes: string[] = [];
  readonly quota = new Quota();
  readonly tilesets: Tilesets;
  private readonly templates = new Map<string, object | undefined>();

  constructor(
    readonly map: TiledMap,
    private readonly companions: Companions,
  ) {
    this.quota.take('layers', map.tilesets.length);
    this.tilesets = new Tilesets(map.tilesets, companions, this.notes);
  }

  layers(inputs: unknown[], outer: Inherited): Layer[] {
    this.quota.take('layers', inputs.length);
    return inputs.flatMap((input, index) => {
      const layer = validated(layerSchema, input, ['layers', index]);
      const own: Inherited = {
        offset: { x: outer.offset.x + layer.offsetx, z: outer.offset.z + layer.offsety },
        hints: `${layer.class} ${outer.hints}`.slice(0, LIMITS.nameLength),
        hidden: outer.hidden || !layer.visible,
        solid: layer.properties ?? outer.solid,
      };
      if (layer.type === 'group') return this.layers(layer.layers, { ...own, hints: `${layer.name} ${own.hints}` });
      if (layer.type === 'tilelayer' || layer.type === 'objectgroup')
        return within(`Layer ${quoted(layer.name)}`, () => this.layer(input, layer, own));
      this.notes.push(`The ${layer.type === 'imagelayer' ? 'image ' : ''}layer ${quoted(layer.name)} was skipped.`);
      return [];
    });
  }

  private layer(input: unknown, layer: TiledLayer, { offset, ...inherited }: Inherited): Layer {
    const { map, quota } = this;
    const facts = { ...inherited, name: layer.name };
    if (layer.type === 'objectgroup') {
      quota.take('objects', layer.objects.length);
      return objectLayer({
        ...facts,
        objects: layer.objects.map((object, index) => this.object(object, index, offset)),
      });
    }
    const cells = readCells(input, layer, map.infinite, quota);
    const exact = [offset.x / map.tilewidth, offset.z / map.tileheight];
    const [across, down] = exact.map((shift) => (map.orientation === 'orthogonal' ? Math.round(shift) : 0));
    if (across !== exact[0] || down !== exact[1])
      this.notes.push(`Layer ${quoted(layer.name)} is drawn off the grid, and was put on it.`);
    return tileLayer({
      ...facts,
      ...cells,
      column: cells.column + across,
      row: cells.row + down,
      meaning: this.tilesets.meaning,
    });
  }

  private object(input: unknown, index: number, offset: Point): MapObject {
    const { template } = Object(input) as { template?: unknown };
    const whole = typeof template === 'string' ? { ...this.template(template), ...(input as object) } : input;
    return placeObject(validated(objectSchema, whole, ['objects', index]), offset, this);
  }

  private template(path: string): object | undefined {
    if (!this.templates.has(path)) {
      const name = quoted(baseName(path));
      const text = this.companions(path);
      if (text === undefined)
        this.notes.push(`The template ${name} was not supplied, so its objects may have no shape.`);
      const read = (): object | undefined => text && Object(parseTiled(text)).object;
      this.templates.set(path, within(`Template ${name}`, read));
    }
    return this.templates.get(path);
  }
}

function refuseOtherFiles(input: unknown): void {
  const { type } = input as { type?: unknown };
  if (type === 'template')
    throw new InputError('This is a Tiled template, not a map. Import it together with its map.');
  if (type !== 'tileset') return;
  const colliders = counted(collidersIn(readTileset(input)), 'tile');
  throw new InputError(
    `This is a Tiled tileset with collision shapes on ${colliders}, not a map. Import it together with its map.`,
  );
}

export function readTiled(input: unknown, name: string, companions: Companions): Level {
  refuseOtherFiles(input);
  const map = validated(mapSchema, input);
  if (map.orientation !== 'orthogonal' && map.orientation !== 'hexagonal') {
    throw new InputError(
      `The map's orientation is ${quoted(map.orientation)}, and only orthogonal and hexagonal maps are supported. ` +
        'In Tiled, choose Map > Map Properties, set Orientation to Orthogonal, and save a copy.',
    );
  }
  const reader = new MapReader(map, companions);
  const layers = reader.layers(map.layers, { offset: { x: 0, z: 0 }, hints: '', hidden: false });
  const header = { column: 0, row: 0, columns: map.width, rows: map.height };
  const drawn = enclosing(layers.filter((layer) => layer.type === 'tiles'));
  // An infinite map's header says nothing about where its cells are.
  const grid = gridOf(map, map.infinite && drawn.columns > 0 ? drawn : enclosing([header, drawn]));
  return {
    name,
    grid,
    unit: grid.layout.endsWith('q') && grid.shape === 'hex' ? grid.pitch.z : grid.pitch.x,
    layers,
    notes: reader.notes,
  };
}
