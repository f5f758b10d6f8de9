import { edgeDistance, type Box } from '../../game/forest/cover';
import { forestOf, spanOf, type Forest } from '../../game/forest/forest';
import { obstaclesOf, stoppingRadius, stopsPlayer } from '../../game/forest/movement';
import { withinHidingReach } from '../../game/forest/predator';
import { wrap } from '../../game/forest/wrap';
import { perObject } from '../../game/math/memo';
import { clamp, length } from '../../game/math/point';
import type { Ground, Lattice } from '../engine';
import type { Job } from '../job';
import type { ForestScene } from './scene';
import { inBounds } from './travel';

/** A larger map gets larger cells. */
const MAX_CELLS_ACROSS = 2048;

export const HIDE = { cannot: 0, beside: 1, inside: 2 };

export interface ForestLattice extends Lattice {
  cell: number;
  /** The x of a column's centres, which is also the z of a row's. */
  middle(index: number): number;
}

export interface ForestGround extends Ground, ForestLattice {
  /** A HIDE for each cell. */
  hiding: Uint8Array;
}

/** All that a forest's ground depends on. */
export type GroundInputs = Pick<ForestScene, 'world' | 'rules'> & { analysis: { cell: number } };

/** Square cells, adjusted to tile the map exactly. */
export function latticeOf({ world, analysis }: GroundInputs): ForestLattice {
  const across = clamp(Math.round(world.size / analysis.cell), 4, MAX_CELLS_ACROSS);
  const cell = world.size / across;
  const middle = (index: number): number => (index + 0.5) * cell - world.size / 2;
  const indexAt = (coordinate: number): number => Math.floor((wrap(coordinate, spanOf(world)) + world.size / 2) / cell);
  const cellOf = (column: number, row: number): number => {
    if (world.wrap) return ((row + across) % across) * across + ((column + across) % across);
    return Math.min(column, row) < 0 || Math.max(column, row) >= across ? -1 : row * across + column;
  };
  return {
    columns: across,
    rows: across,
    cell,
    middle,
    centre: (index) => ({ x: middle(index % across), z: middle(Math.floor(index / across)) }),
    cellAt: ({ x, z }) => cellOf(indexAt(x), indexAt(z)),
    eachNeighbour(index, visit) {
      for (let down = -1; down <= 1; down++) {
        for (let right = -1; right <= 1; right++) {
          const next = cellOf((index % across) + right, Math.floor(index / across) + down);
          if (next >= 0 && next !== index) visit(next, right && down ? cell * Math.SQRT2 : cell);
        }
      }
    },
  };
}

function hideBy(rules: ForestScene['rules'], gap: number): number {
  return gap === 0 ? HIDE.inside : withinHidingReach(rules, gap) ? HIDE.beside : HIDE.cannot;
}

/** The first of the columns or rows within reach of a coordinate, and how many there are. */
export function windowAround(
  lattice: ForestLattice,
  coordinate: number,
  reach: number,
  wraps: boolean,
): [first: number, count: number] {
  const indexAt = (value: number): number => Math.floor(value / lattice.cell + lattice.columns / 2);
  const [first, last] = [indexAt(coordinate - reach), indexAt(coordinate + reach)];
  if (wraps && last - first + 1 < lattice.columns) return [first, last - first + 1];
  if (wraps) return [0, lattice.columns];
  return [Math.max(0, first), Math.max(0, Math.min(lattice.columns - 1, last) - Math.max(0, first) + 1)];
}

const CELLS_PER_YIELD = 20_000;

/** Goes box by box, not cell by cell, because most cells have nothing near them. */
function* markGround(forest: Forest, { rules }: GroundInputs, ground: ForestGround): Job<void> {
  const { span, world } = forest;
  const { columns: across, walkable, hiding } = ground;
  const obstacles = obstaclesOf(forest);
  const boxes = obstacles.concat(forest.boxes.filter(({ kind }) => kind === 'bramble'));
  const place = { x: 0, z: 0 };
  const inland = (axis: 'x' | 'z'): number[] =>
    [...Array(across).keys()].filter((at) => inBounds(forest, axis, ground.middle(at)));
  const { 0: west = 0, length: width } = inland('x');
  for (const row of inland('z')) walkable.fill(1, row * across + west, row * across + west + width);

  const markRow = (box: Box, row: number, first: number, count: number): void => {
    place.z = ground.middle(row);
    for (let at = first; at < first + count; at++) {
      const column = (at + across) % across;
      const cell = row * across + column;
      place.x = ground.middle(column);
      if (box.kind === 'bramble') hiding[cell] = Math.max(hiding[cell], hideBy(rules, edgeDistance(box, place, span)));
      else if (walkable[cell] && stopsPlayer(box, place, rules.movement.radius, span)) walkable[cell] = 0;
    }
  };
  let sinceYield = 0;
  for (const [done, box] of boxes.entries()) {
    const reach =
      done < obstacles.length
        ? stoppingRadius(box, rules.movement.radius)
        : length(box.hx, box.hz) + rules.stillness.reach;
    const [column, columns] = windowAround(ground, wrap(box.x, span), reach, world.wrap);
    const [row, rows] = windowAround(ground, wrap(box.z, span), reach, world.wrap);
    for (let at = row; at < row + rows; at++) {
      markRow(box, (at + across) % across, column, columns);
      if ((sinceYield += columns) < CELLS_PER_YIELD) continue;
      sinceYield = 0;
      yield done / boxes.length;
    }
  }
  for (const free of walkable) ground.walkableCount += free;
}

/** The open scenario's ground, its baseline's, and one for a dial being swept. */
const GROUNDS_KEPT = 3;
const groundsOf = perObject<Forest, Map<string, ForestGround>>(() => new Map());

export function* groundOf(scene: GroundInputs): Job<ForestGround> {
  const forest = forestOf(scene.world);
  const lattice = latticeOf(scene);
  const { radius } = scene.rules.movement;
  const grounds = groundsOf(forest);
  const key = [lattice.columns, radius, scene.rules.stillness.reach].join();
  const known = grounds.get(key);
  if (known) return known;

  const cells = lattice.columns * lattice.rows;
  const ground = { ...lattice, walkable: new Uint8Array(cells), hiding: new Uint8Array(cells), walkableCount: 0 };
  yield* markGround(forest, scene, ground);
  if (grounds.size === GROUNDS_KEPT) grounds.delete([...grounds.keys()][0]);
  grounds.set(key, ground);
  return ground;
}
