import { isOnBoard } from '../board/board';
import { firstCell, lastCell, partBefore, startAfter, type Arc } from './arcs';
import { isDiagonalGap } from './square';
import type { Cell, Opaque, Size } from './tiling';

/** The largest squared distance in range. Squaring a radius such as √13 alone would round it out of range. */
function squaredReach(radius: number): number {
  const nearest = Math.round(radius * radius);
  return Math.sqrt(nearest) <= radius ? nearest : nearest - 1;
}

/**
 * Albert Ford's symmetric shadowcasting in a circle. A floor cell shows exactly when `squareSees` says so; a wall shows
 * when any of it is lit. Each cell is visited once, the origin first.
 */
export function eachSquareVisible(
  origin: Cell,
  radius: number,
  size: Size,
  opaque: Opaque,
  visit: (x: number, z: number) => void,
  sealDiagonals = false,
): void {
  if (!(radius >= 0) || !isOnBoard(size, origin)) return;
  // Points elsewhere hold fractions, so these would otherwise be read as floats and slow every step.
  const originX = origin.x | 0;
  const originZ = origin.z | 0;
  const reach = squaredReach(Math.min(radius, size.columns + size.rows));
  visit(originX, originZ);

  for (let sector = 0; sector < 4; sector++) {
    const alongX = sector < 2;
    const outward = sector % 2 === 0 ? 1 : -1;
    const start = alongX ? originX : originZ;
    const middle = alongX ? originZ : originX;
    const toEdge = outward > 0 ? (alongX ? size.columns : size.rows) - 1 - start : start;
    const toSide = (alongX ? size.rows : size.columns) - 1 - middle;
    let arcs: Arc[] = [{ sector, lowAcross: -1, lowOut: 1, highAcross: 1, highOut: 1 }];

    for (let depth = 1; depth <= toEdge && depth * depth <= reach && arcs.length > 0; depth++) {
      // A cell past the circle or the map shades only others that are past it too.
      const halfWidth = Math.floor(Math.sqrt(reach - depth * depth));
      const lowest = 0 - Math.min(halfWidth, middle);
      const highest = Math.min(halfWidth, toSide);
      // Two quadrants share each diagonal and agree on it; those along x list it.
      const listed = alongX ? depth : depth - 1;
      const row = start + outward * depth;
      const next: Arc[] = [];

      for (const arc of arcs) {
        const first = Math.max(firstCell(arc, depth), lowest);
        const last = Math.min(lastCell(arc, depth), highest);
        const firstCentred = first * arc.lowOut >= depth * arc.lowAcross ? first : first + 1;
        const lastCentred = last * arc.highOut <= depth * arc.highAcross ? last : last - 1;
        let open = false;
        for (let cell = first; cell <= last; cell++) {
          const x = alongX ? row : middle + cell;
          const z = alongX ? middle + cell : row;
          const wall = opaque(x, z);
          // With both inner neighbours opaque, all the light that reaches a cell has come between them.
          const sealed =
            sealDiagonals &&
            !wall &&
            isDiagonalGap(x - Math.sign(x - originX), z - Math.sign(z - originZ), x, z, opaque);
          const shows = wall || (!sealed && cell >= firstCentred && cell <= lastCentred);
          if (shows && cell <= listed && cell >= -listed) visit(x, z);
          if (wall || sealed) {
            if (open) next.push(partBefore(arc, cell, depth));
            startAfter(arc, cell, depth);
          }
          open = !wall && !sealed;
        }
        if (open) next.push(arc);
      }
      arcs = next;
    }
  }
}
