import { terrainAt, type Board } from '../game/board/board';
import { OPEN_GROUND, type Terrain } from '../game/board/terrain';
import type { Random } from '../game/math/random';
import { restingElevation, UNIT_KINDS, type Unit, type UnitKind } from '../game/board/tactics/unit';

export const unitAt = (x: number, z: number, kind: UnitKind = 'mek', elevation = 0): Unit => ({
  x,
  z,
  kind,
  elevation,
});

/** `hexes` is keyed by "x,z". */
export function boardWith(
  columns: number,
  rows: number,
  hexes: Record<string, Partial<Terrain>>,
  ground: Partial<Terrain> = {},
): Board {
  const cells = new Uint16Array(columns * rows);
  const palette = [{ ...OPEN_GROUND, ...ground }];
  for (const [key, terrain] of Object.entries(hexes)) {
    const [x, z] = key.split(',').map(Number);
    cells[z * columns + x] = palette.push({ ...OPEN_GROUND, ...terrain }) - 1;
  }
  return { columns, rows, cells, palette };
}

function randomTerrain(random: Random): Terrain {
  const sometimes = (chance: number, most: number): number => (random() < chance ? Math.floor(random(1, most + 1)) : 0);
  return {
    ...OPEN_GROUND,
    level: sometimes(0.3, 3) - sometimes(0.2, 2),
    woods: sometimes(0.3, 3),
    lowFoliage: random() < 0.3,
    smoke: sometimes(0.2, 5),
    water: random() < 0.3 ? sometimes(0.8, 3) : undefined,
    wall: random() < 0.03,
    building: sometimes(0.08, 3),
    fuelTank: sometimes(0.04, 2),
    industrial: sometimes(0.15, 4),
    fields: random() < 0.3,
    screen: random() < 0.03,
  };
}

/** `clutter` is the share of hexes that are not `ground`. */
export function randomBoard(
  random: Random,
  columns: number,
  rows: number,
  clutter: number,
  ground: Partial<Terrain> = {},
): Board {
  const { cells, palette } = boardWith(columns, rows, {}, ground);
  while (palette.length < 200) palette.push(randomTerrain(random));
  return { columns, rows, palette, cells: cells.map(() => (random() < clutter ? random(1, palette.length) : 0)) };
}

export function randomUnit(random: Random, board: Board): Unit {
  const cell = { x: Math.floor(random(0, board.columns)), z: Math.floor(random(0, board.rows)) };
  const kind = UNIT_KINDS[Math.floor(random(0, UNIT_KINDS.length))];
  const lift = random() < 0.25 ? Math.floor(random(1, 3)) : 0;
  return { ...cell, kind, elevation: restingElevation(terrainAt(board, cell)!, kind) + lift };
}
