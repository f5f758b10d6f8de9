import { counted } from '../../../analysis/wording';
import type { Point } from '../../../game/math/point';
import { quoted, validated, within } from '../../../scenario/problem';
import type { Companions, Meaning } from '../../source';
import { baseName } from '../parts';
import { objectSchema, parseTiled, shapeOf, tileSchema, tilesetLinkSchema, tilesetSchema } from './schema';

export interface Tileset {
  name: string;
  /** Where a tile object's position is, in shares of its width and height. */
  anchor: Point;
  tiles: Map<number, { name: string; solid?: boolean; collider: string }>;
}

const BOTTOM_LEFT = { x: 0, z: 1 };

function anchorOf(alignment: string): Point {
  if (alignment === '' || alignment === 'unspecified') return BOTTOM_LEFT;
  const share = (low: string, high: string): number =>
    alignment.includes(low) ? 0 : alignment.includes(high) ? 1 : 0.5;
  return { x: share('left', 'right'), z: share('top', 'bottom') };
}

export function readTileset(input: unknown): Tileset {
  const { name, objectalignment, tiles } = validated(tilesetSchema, input);
  const described = tiles.map((entry) => {
    const tile = validated(tileSchema, entry, ['tile']);
    const shapes = (tile.objectgroup?.objects ?? [])
      .map((object) => validated(objectSchema, object, ['tile', 'object']))
      .filter((object) => shapeOf(object) !== 'point')
      .map((object) => `${object.rotation ? 'rotated ' : ''}${shapeOf(object)}`);
    const solid = tile.properties ?? (shapes.length > 0 || undefined);
    return [tile.id, { name: tile.class || tile.type, solid, collider: [...new Set(shapes)].join(', ') }] as const;
  });
  return { name, anchor: anchorOf(objectalignment), tiles: new Map(described) };
}

export const collidersIn = ({ tiles }: Tileset): number =>
  [...tiles.values()].filter(({ collider }) => collider).length;

/** All of a map's tilesets, by the ids that its cells use. */
export class Tilesets {
  private readonly sets: { first: number; tileset?: Tileset }[];

  constructor(links: unknown[], companions: Companions, notes: string[]) {
    const load = (source: string): Tileset | undefined => {
      const text = companions(source);
      const name = quoted(baseName(source));
      if (text !== undefined) return within(`Tileset ${name}`, () => readTileset(parseTiled(text)));
      notes.push(`The tileset ${name} was not supplied, so its tiles have no names or collision shapes.`);
    };
    this.sets = links
      .map((link) => {
        const { firstgid, source } = validated(tilesetLinkSchema, link, ['tileset']);
        const tileset = source === undefined ? readTileset(link) : load(source);
        const colliders = tileset ? collidersIn(tileset) : 0;
        if (tileset && colliders > 0)
          notes.push(
            `Tileset ${quoted(tileset.name)} has collision shapes on ${counted(colliders, 'tile')}. A tile counts whole, whatever its shape.`,
          );
        return { first: firstgid, tileset };
      })
      .sort((a, b) => b.first - a.first);
  }

  private setOf(id: number): Tilesets['sets'][number] | undefined {
    return this.sets.find(({ first }) => first <= id);
  }

  anchor(id: number): Point {
    return this.setOf(id)?.tileset?.anchor ?? BOTTOM_LEFT;
  }

  readonly meaning = (id: number): Meaning => {
    const set = this.setOf(id);
    const { name, solid, collider } = set?.tileset?.tiles.get(id - set.first) ?? {};
    return { label: [`Tile ${id}`, name, collider && `${collider} collider`].filter(Boolean).join(' · '), name, solid };
  };
}
