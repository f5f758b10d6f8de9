// One tile of navcat's compact heightfield, packed into two arrays.
import {
  buildCompactHeightfield,
  BuildContext,
  createHeightfield,
  erodeWalkableArea,
  filterLowHangingWalkableObstacles,
  filterWalkableLowHeightSpans,
  getCon,
  markWalkableTriangles,
  NOT_CONNECTED,
  NULL_AREA,
  rasterizeTriangles,
  type CompactHeightfield,
} from 'navcat';
import type { Geometry } from '../../../game/mesh/geometry';
import { SLOPE_SLACK } from '../../../game/mesh/standing';
import type { Bounds } from './extent';
import { TILE, type Voxels } from './voxels';

/** A place to stand in one column, as bits: a link in each of navcat's four directions, ROOMY, then its level. */
export type Span = number;
export const NO_SPAN = 0;
/** The whole body fits here, clear of walls and ledges. */
export const ROOMY = 16;
const LEVEL_SHIFT = 5;
export const levelOf = (span: Span): number => span >> LEVEL_SHIFT;

export interface Tile {
  /** Where each column's spans start, and last where they all end. */
  starts: Uint32Array;
  spans: Uint32Array;
}

function packed({ cells, spans, areas, width }: CompactHeightfield, border: number): Tile {
  const starts = new Uint32Array(TILE * TILE + 1);
  const kept: Span[] = [];
  for (let column = 0; column < TILE * TILE; column++) {
    const { index, count } = cells[(Math.floor(column / TILE) + border) * width + (column % TILE) + border];
    for (let at = index; at < index + count; at++) {
      let span = (spans[at].y << LEVEL_SHIFT) | (areas[at] === NULL_AREA ? 0 : ROOMY);
      for (let way = 0; way < 4; way++) if (getCon(spans[at], way) !== NOT_CONNECTED) span |= 1 << way;
      kept.push(span);
    }
    starts[column + 1] = kept.length;
  }
  return { starts, spans: Uint32Array.from(kept) };
}

/** navcat walks only on faces that look up, but a one-sided floor may be wound either way. */
function slopesOf(positions: Float32Array, corners: Uint32Array, slope: number): Uint8Array {
  const areas = new Uint8Array(corners.length / 3);
  markWalkableTriangles(positions, corners, areas, slope + SLOPE_SLACK);
  markWalkableTriangles(positions, corners.slice().reverse(), areas.reverse(), slope + SLOPE_SLACK);
  return areas.reverse();
}

export function buildTile(
  { positions, indices }: Geometry,
  triangles: number[],
  voxels: Voxels,
  slope: number,
  [across, down]: [number, number],
): Tile {
  const { side, thickness, border, headroom, climb } = voxels;
  const width = TILE + 2 * border;
  const [x, z] = [voxels.x + (across * TILE - border) * side, voxels.z + (down * TILE - border) * side];
  const bounds: Bounds = [x, voxels.y, z, x + width * side, voxels.y + voxels.levels * thickness, z + width * side];
  const corners = new Uint32Array(3 * triangles.length).map((_, at) => indices[3 * triangles[(at / 3) | 0] + (at % 3)]);

  const context = BuildContext.create();
  const solid = createHeightfield(width, width, bounds, side, thickness);
  rasterizeTriangles(context, solid, positions, corners, slopesOf(positions, corners, slope), climb);
  filterLowHangingWalkableObstacles(solid, climb);
  filterWalkableLowHeightSpans(solid, headroom);
  const open = buildCompactHeightfield(context, headroom, climb, solid);
  erodeWalkableArea(voxels.erosion, open);
  return packed(open, border);
}
