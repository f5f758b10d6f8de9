import { terrainAt, type Board } from '@/lib/game/board/board';
import type { Cell, Tiling } from '@/lib/game/board/grid/tiling';
import { structureHeight } from '@/lib/game/board/terrain';

const AROUND = [-1, 0, 1];
/** Cells that share an edge have their middles 1 apart. */
const SLACK = 0.01;
const SIDEWAYS = [-Math.PI / 2, Math.PI / 2];

/** The ways, in radians, that a fence's rails run from its post: to each fence, wall or door beside it. */
export function railTurns(board: Board, tiling: Tiling, cell: Cell): number[] {
  const post = tiling.centre(cell);
  const turns = AROUND.flatMap((dx) => AROUND.map((dz) => ({ x: cell.x + dx, z: cell.z + dz }))).flatMap((other) => {
    const terrain = terrainAt(board, other);
    const { x, z } = tiling.centre(other);
    const joins = terrain && (terrain.fence || terrain.door !== 'none' || structureHeight(terrain) > 0);
    return joins && Math.abs(Math.hypot(x - post.x, z - post.z) - 1) < SLACK ? Math.atan2(x - post.x, z - post.z) : [];
  });
  // The last cell of a run is closed right across.
  return turns.length === 1 ? [turns[0], turns[0] + Math.PI] : turns.length > 0 ? turns : SIDEWAYS;
}
