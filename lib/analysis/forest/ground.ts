import { forestOf, spanOf, type Forest } from '../../game/forest';
import { playableHalf } from '../../game/generate';
import { perObject } from '../../game/memo';
import { obstacleAt, obstacleOnWay } from '../../game/movement';
import { bearingOf, clamp, type Point } from '../../game/point';
import { withinHidingReach } from '../../game/predator';
import { wrap, wrappedDistance } from '../../game/wrap';
import type { Ground, Lattice, Travel } from '../engine';
import type { Job } from '../job';
import type { ForestScene } from './scene';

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

/** Square cells, adjusted to tile the map exactly. */
export function latticeOf({ world, analysis }: ForestScene): ForestLattice {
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

function onRim({ world }: Forest, { x, z }: Point): boolean {
  return !world.wrap && Math.max(Math.abs(x), Math.abs(z)) > playableHalf(world.size);
}

function hideAt(forest: Forest, { rules }: ForestScene, place: Point): number {
  const gap = forest.gapTo('bramble', place, rules.stillness.reach);
  return gap === 0 ? HIDE.inside : withinHidingReach(rules, gap) ? HIDE.beside : HIDE.cannot;
}

export function travelOf(scene: ForestScene): Travel {
  const forest = forestOf(scene.world);
  const { span } = forest;
  const { speed, radius } = scene.rules.movement;
  return {
    playerSpeed: speed,
    distance: (from, to) => wrappedDistance(from, to, span),
    bearing: (from, to) => bearingOf(wrap(to.x - from.x, span), wrap(to.z - from.z, span)),
    between: (from, to, share) => ({
      x: wrap(from.x + wrap(to.x - from.x, span) * share, span),
      z: wrap(from.z + wrap(to.z - from.z, span) * share, span),
    }),
    obstruction(from, to) {
      if (onRim(forest, to)) return 'the rim of the map';
      const obstacle = obstacleOnWay(forest, from, to, radius);
      return obstacle && `a ${obstacle.kind}`;
    },
    canHide: (place) => hideAt(forest, scene, place) !== HIDE.cannot,
  };
}

/** The open scenario's ground, its baseline's, and one for a dial being swept. */
const GROUNDS_KEPT = 3;
const groundsOf = perObject<Forest, Map<string, ForestGround>>(() => new Map());

export function* groundOf(scene: ForestScene): Job<ForestGround> {
  const forest = forestOf(scene.world);
  const lattice = latticeOf(scene);
  const { radius } = scene.rules.movement;
  const grounds = groundsOf(forest);
  const key = [lattice.columns, radius, scene.rules.stillness.reach].join();
  const known = grounds.get(key);
  if (known) return known;

  const cells = lattice.columns * lattice.rows;
  const ground = { ...lattice, walkable: new Uint8Array(cells), hiding: new Uint8Array(cells), walkableCount: 0 };
  const surveyRow = (row: number): void => {
    for (let cell = row * lattice.columns; cell < (row + 1) * lattice.columns; cell++) {
      const place = lattice.centre(cell);
      ground.hiding[cell] = hideAt(forest, scene, place);
      ground.walkableCount += ground.walkable[cell] = onRim(forest, place) || obstacleAt(forest, place, radius) ? 0 : 1;
    }
  };
  for (let row = 0; row < lattice.rows; row++) {
    yield row / lattice.rows;
    surveyRow(row);
  }
  if (grounds.size === GROUNDS_KEPT) grounds.delete([...grounds.keys()][0]);
  grounds.set(key, ground);
  return ground;
}
