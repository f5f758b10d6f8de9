// A first plan for a level, from its names, properties and shape.
import { InputError, quoted } from '../../scenario/problem';
import type { Level, TileLayer } from '../source';
import {
  objectsInUse,
  outlineOf,
  roleOf,
  tileLayersInUse,
  type LayerOutline,
  type Part,
  type TilePart,
} from './outline';
import { isActor, type Plan, type Role } from './plan';
import { fixtureSuggested, roleSuggested, suggestsBackdrop } from './words';

type Roles = Plan['roles'];

/** A layer that covers more of the level than this is its ground. */
const FULL = 0.9;

const wordsOf = ({ layer }: LayerOutline): string => `${layer.name} ${layer.hints ?? ''}`;

function layerRole(outline: LayerOutline): Role {
  const { layer, roles } = outline;
  if (roles.includes('file')) return 'file';
  if (layer.solid !== undefined) return layer.solid ? 'wall' : 'ignore';
  const named = roleSuggested(layer.name, roles) ?? roleSuggested(layer.hints ?? '', roles);
  // Collision layers are often hidden, and anything else that is hidden is not in play.
  if (named) return layer.hidden && named !== 'wall' ? 'ignore' : named;
  return layer.type === 'tiles' && layer.structural && !suggestsBackdrop(layer.name) ? 'wall' : 'ignore';
}

function partRole(part: Part, outline: LayerOutline, inherited: Role): Role | undefined {
  if (outline.layer.hidden && inherited === 'ignore') return undefined;
  if ('meaning' in part) {
    const { terrain, solid, name = '' } = part.meaning;
    if (terrain) return undefined;
    const named =
      roleSuggested(name, part.roles) ??
      (suggestsBackdrop(name) && !(outline.layer as TileLayer).structural ? 'ignore' : undefined);
    return solid === undefined || named === 'door' || named === 'water' ? named : solid ? 'wall' : 'ignore';
  }
  const [{ name, sort, solid, shape }] = part.objects;
  const named = roleSuggested(sort, part.roles) ?? roleSuggested(name, part.roles);
  if (shape === 'text') return 'ignore';
  if (isActor(named)) return named;
  if (solid !== undefined) return solid ? (named === 'door' ? named : 'wall') : 'ignore';
  if (outline.layer.solid && !named && suggestsBackdrop(`${sort} ${name}`)) return 'ignore';
  // Any other box in an engine's list is there to block.
  if (outline.layer.solid && named !== 'foliage') return undefined;
  return named ?? (shape === 'point' && roleSuggested(outline.label, ['player']) ? 'player' : undefined);
}

function fixtureRole(part: Part, { layer }: LayerOutline): Role | undefined {
  if (layer.hidden || !('objects' in part)) return undefined;
  const [{ name, sort, shape }] = part.objects;
  return shape === 'text' ? undefined : (fixtureSuggested(`${sort} ${name}`) ?? fixtureSuggested(layer.name));
}

function rolesByName(outlines: LayerOutline[]): Roles {
  const roles: Roles = {};
  for (const outline of outlines) {
    const inherited = (roles[outline.id] = layerRole(outline));
    for (const part of outline.parts) {
      const own = partRole(part, outline, inherited);
      if (own && own !== roleOf({ roles }, outline, part)) roles[part.id] = own;
      const fixture = roleOf({ roles }, outline, part) === 'ignore' && fixtureRole(part, outline);
      if (fixture) roles[part.id] = fixture;
    }
    // Said once for the layer, if every part says the same.
    const [shared, ...others] = new Set(outline.parts.map((part) => roles[part.id]));
    if (others.length > 0 || !outline.roles.includes(shared) || isActor(shared)) continue;
    roles[outline.id] = shared;
    for (const part of outline.parts) delete roles[part.id];
  }
  return roles;
}

/** In a layer that holds both floor and walls, the walls are the tile that rings the level. */
function rimTile({ layer, parts }: LayerOutline): Part | undefined {
  const { values, columns, rows } = layer as TileLayer;
  const rim = values.filter((_, at) => at < columns || at >= columns * (rows - 1) || (at + 1) % columns <= 1);
  const middle = rim.toSorted()[rim.length >> 1];
  const rings = rim.filter((value) => value === middle).length > rim.length * 0.75;
  return (parts as TilePart[]).find(({ value, count }) => rings && value === middle && count < values.length * 0.6);
}

/** With no name or property to go by: the lowest layer that stands on the ground and does not cover it. */
function likeliestWalls(level: Level, outlines: LayerOutline[], shapesBlock: boolean): { id: string } | undefined {
  const { columns = 0, rows = 0 } = level.grid?.extent ?? {};
  const tiles = outlines.filter(({ layer }) => layer.type === 'tiles' && !layer.hidden && layer.count > 0);
  const sparse = tiles.filter(({ layer }) => layer.count * (layer as TileLayer).span ** 2 < FULL * columns * rows);
  const candidates = sparse.filter((outline) => roleSuggested(wordsOf(outline), outline.roles) === undefined);
  const likely = candidates.filter((outline) => !suggestsBackdrop(wordsOf(outline)));
  const raised = (outline: LayerOutline): boolean => outline !== tiles[0];
  return (
    likely.find(raised) ??
    likely[0] ??
    (shapesBlock ? undefined : (candidates.find(raised) ?? (tiles[0] && rimTile(tiles[0]))))
  );
}

function layersNamed(outlines: LayerOutline[], name: string): LayerOutline[] {
  const exact = outlines.filter(({ label }) => label === name);
  const found =
    exact.length > 0 ? exact : outlines.filter(({ label }) => label.toLowerCase() === name.trim().toLowerCase());
  if (found.length > 0) return found;
  const known = outlines.slice(0, 12).map(({ label }) => quoted(label));
  throw new InputError(
    `There is no layer ${quoted(name)}. The level has ${known.join(', ') || 'none'}${outlines.length > 12 ? '…' : '.'}`,
  );
}

/** The named layers block, whole, and no others do. Actors are still taken from anywhere. */
function restrictedTo(names: string[], outlines: LayerOutline[], guessed: Roles): Roles {
  const chosen = new Set(names.flatMap((name) => layersNamed(outlines, name)));
  const roles: Roles = {};
  for (const outline of outlines) {
    roles[outline.id] = !chosen.has(outline) ? 'ignore' : outline.roles.includes('file') ? 'file' : 'wall';
    for (const part of outline.parts) {
      const role = roleOf({ roles: guessed }, outline, part);
      if (isActor(role) || ('objects' in part && part.objects[0].solid === false)) roles[part.id] = role;
    }
  }
  return roles;
}

export function guessPlan(level: Level, blockingLayers: string[] = []): Plan {
  const outlines = outlineOf(level);
  const guessed = rolesByName(outlines);
  const chosen = blockingLayers.length > 0;
  const plan: Plan = {
    target: 'board',
    scale: 1,
    roles: chosen ? restrictedTo(blockingLayers, outlines, guessed) : guessed,
  };
  const shapesBlock = objectsInUse(level, plan).some(({ role }) => !isActor(role));
  const tilesBlock = outlines.some(
    (outline) =>
      outline.layer.type === 'tiles' &&
      outline.parts.some((part) => ['wall', 'file'].includes(roleOf(plan, outline, part))),
  );
  const walls = chosen || tilesBlock ? undefined : likeliestWalls(level, outlines, shapesBlock);
  if (walls) plan.roles[walls.id] = 'wall';
  const onlyShapes = shapesBlock && tileLayersInUse(level, plan).length === 0;
  return { ...plan, target: !level.grid || onlyShapes ? 'forest' : 'board' };
}
