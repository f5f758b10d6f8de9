// What the target's own hex adds to a shot. The line of sight leaves both end hexes out.
import { foliageHeight, type Terrain } from '../terrain';
import type { LineResult } from './result';
import { UNIT_HEIGHTS, type Unit } from './unit';

export interface ShotResult extends LineResult {
  /** The share of the to-hit modifier that comes from the target's own hex. */
  targetTerrain: number;
}

export type TerrainShares = Record<'woods' | 'smoke' | 'industry' | 'water', number>;

export function terrainShares(terrain: Terrain, { kind, elevation }: Unit, line: LineResult): TerrainShares {
  const height = UNIT_HEIGHTS[kind];
  const top = elevation + height;
  const wading = height > 0 && terrain.water === height && top === 0;
  return {
    woods: foliageHeight(terrain) > top ? terrain.woods : 0,
    smoke: terrain.smoke === 2 ? 2 : Math.sign(terrain.smoke),
    industry: Math.sign(terrain.industrial),
    // Water is partial cover, which counts only once.
    water: wading && !line.targetCover ? 1 : 0,
  };
}

export function targetTerrainOf(terrain: Terrain, target: Unit, line: LineResult): number {
  const { woods, smoke, industry, water } = terrainShares(terrain, target, line);
  return woods + smoke + industry + water;
}

/** The line's share and the target's hex together; null when there is no shot. */
export function toHit(terrain: Terrain, target: Unit, line: LineResult): number | null {
  return line.modifier === null ? null : line.modifier + targetTerrainOf(terrain, target, line);
}
