import { cornersOf, edgeDistance } from '../../game/cover';
import type { Forest } from '../../game/forest';
import { length, type Point } from '../../game/point';
import { blocksSight, type Ray } from '../../game/ray';
import { Shortlist } from '../../game/shortlist';

const SECTORS = 512;
/** Slack in sectors and in units, far above rounding error, so that a shortcut never overrules the slab test. */
const SLACK = 1e-3;

/** Rises with the angle, from 0 to SECTORS, without trigonometry. */
function sectorOf(dx: number, dz: number): number {
  const slope = dx / (Math.abs(dx) + Math.abs(dz));
  return (dz >= 0 ? 1 + slope : 3 - slope) * (SECTORS / 4);
}

interface Caster {
  id: number;
  offsetX: number;
  offsetZ: number;
  /** The square of the distance to its nearest point. */
  near: number;
  corners: Point[];
}

const nearby = new Shortlist();

/** The boxes around a viewer, nearest first, with their corners measured from the viewer. */
export function castersAround(forest: Forest, viewer: Point, reach: number): Caster[] {
  const { count, ids, offsets } = nearby.around(forest.index, viewer.x, viewer.z, reach);
  const origin = { x: 0, z: 0 };
  return Array.from({ length: count }, (_, listed) => {
    const [offsetX, offsetZ] = [offsets[listed * 2], offsets[listed * 2 + 1]];
    const { kind, hx, hz, ry } = forest.boxes[ids[listed]];
    const box = { kind, x: -offsetX, z: -offsetZ, hx, hz, ry };
    const near = Math.max(0, edgeDistance(box, origin, Infinity) - SLACK) ** 2;
    return { id: ids[listed], offsetX, offsetZ, near, corners: cornersOf(box) };
  }).sort((a, b) => a.near - b.near);
}

/**
 * Answers the exact walk's question for many lines from one viewer. Boxes are sorted into sectors, and most lines end
 * either before their sector's first box or behind a box that fills it. The rest take the same slab test as the walk.
 */
export class ShadowFan {
  private readonly clearWithin = new Float64Array(SECTORS).fill(Infinity);
  private readonly blockedBeyond = new Float64Array(SECTORS).fill(Infinity);
  private readonly casters: (Caster[] | undefined)[] = new Array(SECTORS);
  private readonly shapes: Float64Array;

  constructor(forest: Forest, viewer: Point, reach: number) {
    this.shapes = forest.index.shapes;
    for (const caster of castersAround(forest, viewer, reach)) this.file(caster);
  }

  private file(caster: Caster): void {
    let [low, high, far] = [0, SECTORS - 1, Infinity];
    // A box that touches the viewer may lie in any direction.
    if (caster.near > 0) {
      const middle = sectorOf(-caster.offsetX, -caster.offsetZ);
      [low, high, far] = [middle, middle, 0];
      for (const { x, z } of caster.corners) {
        const turn = sectorOf(x, z) - middle;
        const sector = middle + turn - Math.round(turn / SECTORS) * SECTORS;
        low = Math.min(low, sector);
        high = Math.max(high, sector);
        far = Math.max(far, (length(x, z) + SLACK) ** 2);
      }
    }
    for (let at = Math.floor(low - SLACK); at <= high + SLACK; at++) {
      const sector = at & (SECTORS - 1);
      if (caster.near > this.blockedBeyond[sector]) continue;
      (this.casters[sector] ??= []).push(caster);
      this.clearWithin[sector] = Math.min(this.clearWithin[sector], caster.near);
      if (at > low + SLACK && at + 1 < high - SLACK)
        this.blockedBeyond[sector] = Math.min(this.blockedBeyond[sector], far);
    }
  }

  blocks(ray: Ray): boolean {
    const squared = ray.dx * ray.dx + ray.dz * ray.dz;
    const sector = sectorOf(ray.dx, ray.dz) & (SECTORS - 1);
    if (squared < this.clearWithin[sector]) return false;
    if (squared > this.blockedBeyond[sector]) return true;
    for (const caster of this.casters[sector] as Caster[]) {
      if (caster.near > squared) break;
      ray.offsetX = caster.offsetX;
      ray.offsetZ = caster.offsetZ;
      if (blocksSight(this.shapes, caster.id, ray)) return true;
    }
    return false;
  }
}
