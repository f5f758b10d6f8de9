// Saved scenarios hold only the seed and settings, so every draw here is part of the format.
// Decisions use + - * / alone: Math.sin, Math.hypot and the like differ between engines.
import type { Point } from '../math/point';
import { seededRandom, type Random } from '../math/random';
import { TREE_HALF_EXTENT, type Box } from './cover';

export interface Growth {
  seed: number;
  /** Multiples of the standard density. */
  trees: number;
  props: number;
}

export interface Tree extends Point {
  scale: number;
}

export interface GeneratedForest {
  boxes: Box[];
  /** Trees too small to be cover. They still stop the player. */
  saplings: Tree[];
}

export const STANDARD_SIZE = 480;
export const TRUNK_RADIUS = 0.35;
const STANDARD_TREES = 5200;
const STANDARD_PROPS = 880;
const COVER_SCALE = 1.4;
const PROP_SPACING = 3.5;
const CHUNK = 60;
const PROPS_PER_CHUNK = 12;
/** A prop that finds no room in this many draws is dropped, so a crowded forest still finishes. */
const MAX_DRAWS = 40;

/** How far from the centre anything stands or walks: 236 on the standard map. */
export function playableHalf(size: number): number {
  return (size * 236) / STANDARD_SIZE;
}

export function foliageRadius(scale: number): number {
  return Math.max(0, 0.46 * (3.35 * scale - 2.2));
}

export function plannedCounts(size: number, growth: Growth): { trees: number; props: number } {
  const area = (size * size) / (STANDARD_SIZE * STANDARD_SIZE);
  return {
    trees: Math.round(STANDARD_TREES * growth.trees * area),
    props: Math.round(STANDARD_PROPS * growth.props * area),
  };
}

const thousandths = (value: number): number => Math.round(value * 1000) / 1000 + 0;

function closerThan(a: Point, b: Point, distance: number): boolean {
  return (a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z) < distance * distance;
}

/** Finds what was placed near a point. No spacing rule reaches further than one bucket. */
class Buckets<Item extends Point> {
  private static readonly SIZE = 6;
  private readonly items = new Map<number, Item[]>();

  private static key(point: Point, columns: number, rows: number): number {
    return (Math.floor(point.x / Buckets.SIZE) + columns) * 65_536 + Math.floor(point.z / Buckets.SIZE) + rows;
  }

  add(item: Item): void {
    const key = Buckets.key(item, 0, 0);
    this.items.set(key, [...(this.items.get(key) ?? []), item]);
  }

  someNear(point: Point, test: (item: Item) => boolean): boolean {
    for (let cell = 0; cell < 9; cell++) {
      if (this.items.get(Buckets.key(point, (cell % 3) - 1, Math.floor(cell / 3) - 1))?.some(test)) return true;
    }
    return false;
  }
}

/** Returns a function that draws a position clear of the spawn and the lost child, and for a tree, of the glade. */
function positionDrawer(size: number, random: Random): (isTree: boolean) => Point {
  const half = playableHalf(size);
  const shrink = Math.min(1, size / STANDARD_SIZE);
  const origin = { x: 0, z: 0 };
  const glade = { x: 34 * shrink, z: -28 * shrink };
  const anywhere = (): Point => ({ x: thousandths(random(-half, half)), z: thousandths(random(-half, half)) });
  let child = anywhere();
  while (closerThan(child, origin, size * 0.25) || !closerThan(child, origin, size * 0.4)) child = anywhere();
  return (isTree) => {
    for (;;) {
      const point = anywhere();
      if (closerThan(point, origin, Math.sqrt(40)) || closerThan(point, child, Math.sqrt(20))) continue;
      if (!isTree || !closerThan(point, glade, 22 * shrink)) return point;
    }
  };
}

function drawProp(random: Random, { x, z }: Point): Box {
  const odds = random();
  const ry = thousandths(random(0, 2 * Math.PI));
  if (odds < 0.4) {
    const long = thousandths(random(1.3, 2.4));
    const thin = thousandths(random(0.35, 0.6));
    const alongX = random() < 0.5;
    return { kind: 'log', x, z, hx: alongX ? long : thin, hz: alongX ? thin : long, ry };
  }
  if (odds < 0.75) {
    const hx = thousandths(random(0.9, 1.8));
    return { kind: 'rock', x, z, hx, hz: thousandths(hx * random(0.7, 1.2)), ry };
  }
  const half = thousandths(random(0.8, 1.5));
  return { kind: 'bramble', x, z, hx: half, hz: half, ry };
}

function placeProps(count: number, trees: Buckets<Tree>, draw: () => Box): Box[] {
  const reachOf = (box: Box): number => Math.max(box.hx, box.hz);
  const placed: Box[] = [];
  const nearby = new Buckets<Box>();
  for (let wanted = 0; wanted < count; wanted++) {
    for (let attempt = 0; attempt < MAX_DRAWS; attempt++) {
      const prop = draw();
      const touchesTree = (tree: Tree): boolean => {
        const foliage = prop.kind === 'rock' ? 0 : foliageRadius(tree.scale);
        return closerThan(prop, tree, reachOf(prop) + Math.max(TRUNK_RADIUS * tree.scale, foliage));
      };
      if (trees.someNear(prop, touchesTree)) continue;
      if (nearby.someNear(prop, (other) => closerThan(prop, other, reachOf(prop) + reachOf(other)))) continue;
      placed.push(prop);
      nearby.add(prop);
      break;
    }
  }
  return placed;
}

function thinProps(props: Box[], size: number, perChunk: number): Box[] {
  const kept = new Buckets<Box>();
  const chunkCounts = new Map<string, number>();
  return props.filter((prop) => {
    const chunk = `${Math.floor((prop.x + size / 2) / CHUNK)},${Math.floor((prop.z + size / 2) / CHUNK)}`;
    const inChunk = chunkCounts.get(chunk) ?? 0;
    if (inChunk >= perChunk || kept.someNear(prop, (other) => closerThan(prop, other, PROP_SPACING))) return false;
    chunkCounts.set(chunk, inChunk + 1);
    kept.add(prop);
    return true;
  });
}

/** `size` must be at least 16, or the spawn's clearing leaves no room. */
export function generateForest(size: number, growth: Growth): GeneratedForest {
  const random = seededRandom(growth.seed);
  const counts = plannedCounts(size, growth);
  const drawPosition = positionDrawer(size, random);
  const forest: GeneratedForest = { boxes: [], saplings: [] };
  const trees = new Buckets<Tree>();
  for (let planted = 0; planted < counts.trees; planted++) {
    const { x, z } = drawPosition(true);
    const tree = { x, z, scale: thousandths(random(0.7, 2.4)) };
    const half = thousandths(TREE_HALF_EXTENT * tree.scale);
    trees.add(tree);
    if (tree.scale > COVER_SCALE) forest.boxes.push({ kind: 'tree', x, z, hx: half, hz: half, ry: 0 });
    else forest.saplings.push(tree);
  }
  const props = placeProps(counts.props, trees, () => drawProp(random, drawPosition(false)));
  forest.boxes = forest.boxes.concat(thinProps(props, size, Math.ceil(PROPS_PER_CHUNK * growth.props)));
  return forest;
}
