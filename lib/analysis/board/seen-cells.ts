import type { UnitKind } from '../../game/board/tactics/unit';
import { isSeen, visionOf, type Viewer, type Vision } from '../../game/board/vision';
import { SEEN_HIDING, SEEN_MOVING, type Ground, type SeenCellsPlan } from '../engine';
import type { Raster } from '../raster';
import type { BoardScene } from './scene';

type Window = Omit<SeenCellsPlan, 'fillRow'>;

export function windowOf(vision: Vision, viewer: Viewer): Window {
  const reach = Math.floor(vision.radiusOf(viewer));
  const [column, row] = [Math.max(0, viewer.x - reach), Math.max(0, viewer.z - reach)];
  const { columns, rows } = vision.board;
  return {
    column,
    row,
    columns: Math.min(columns, viewer.x + reach + 1) - column,
    rows: Math.min(rows, viewer.z + reach + 1) - row,
  };
}

/**
 * Whether a viewer sees a unit in each cell of its window. Under tile vision one sweep finds the cells with a clear
 * line, and only those that may still fail go through the evaluator. With `showWalls`, the sweep's walls count too.
 */
export function fieldTest(
  vision: Vision,
  viewer: Viewer,
  unit: UnitKind,
  showWalls = false,
): (x: number, z: number) => boolean {
  const sees = (x: number, z: number): boolean => isSeen(vision.reason(viewer, { x, z, unit }));
  if (vision.rules.sight === 'tactics') return sees;
  const { column, row, columns, rows } = windowOf(vision, viewer);
  const swept = new Uint8Array(columns * rows);
  const { tiling, board, opaque, hazy } = vision;
  tiling.eachVisible(
    viewer,
    vision.radiusOf(viewer),
    board,
    opaque,
    (x, z) => (swept[(z - row) * columns + x - column] = 1),
  );
  return (x, z) => {
    if (!swept[(z - row) * columns + x - column]) return false;
    if (!opaque(x, z)) return hazy || viewer.peripheral ? sees(x, z) : vision.inCone(viewer, { x, z });
    return showWalls ? !hazy || vision.perceive(viewer, { x, z }).failure !== 'budget-exhausted' : sees(x, z);
  };
}

export function planSeenCells(scene: BoardScene, ground: Ground, index: number): SeenCellsPlan {
  const vision = visionOf(scene);
  const viewer = scene.predators[index];
  const window = windowOf(vision, viewer);
  const sees = fieldTest(vision, viewer, scene.player.unit);
  const fillRow = (windowRow: number, cells: Uint8Array): void => {
    const z = window.row + windowRow;
    for (let at = 0; at < window.columns; at++) {
      const x = window.column + at;
      if (ground.walkable[z * ground.columns + x] && sees(x, z))
        cells[windowRow * window.columns + at] = SEEN_MOVING | SEEN_HIDING;
    }
  };
  return { ...window, fillRow, rowsPerYield: 1 };
}

/** A larger field would hold up the verdicts; the exposure map shows it instead. */
const MOST_CELLS_WITH_VERDICTS = 81 * 81;

/** One viewer's field under tile vision, over the whole board. */
export function fieldRaster(scene: BoardScene, index: number): Raster | undefined {
  const viewer = scene.predators[index];
  if (!viewer || scene.rules.sight !== 'tiles') return undefined;
  const vision = visionOf(scene);
  const window = windowOf(vision, viewer);
  if (window.columns * window.rows > MOST_CELLS_WITH_VERDICTS) return undefined;
  const { columns, rows } = vision.board;
  const values = new Uint8Array(columns * rows);
  const sees = fieldTest(vision, viewer, scene.player.unit);
  for (let z = window.row; z < window.row + window.rows; z++) {
    for (let x = window.column; x < window.column + window.columns; x++)
      values[z * columns + x] = Number(!vision.opaque(x, z) && sees(x, z));
  }
  return { columns, rows, values };
}
