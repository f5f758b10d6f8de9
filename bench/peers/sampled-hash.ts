// Lullwood's walk written plainly, for an unwrapped map: string keys, a Map, and a Set per query.
import { SKIN, type Box } from '../../lib/game/forest/cover';
import type { Point } from '../../lib/game/math/point';

const CELL = 8;
const SPACING = 4;

const keyOf = (x: number, z: number): string => `${Math.floor(x / CELL)},${Math.floor(z / CELL)}`;

function blocks(box: Box, from: Point, to: Point): boolean {
  const cos = Math.cos(box.ry);
  const sin = Math.sin(box.ry);
  const x0 = (from.x - box.x) * cos - (from.z - box.z) * sin;
  const z0 = (from.x - box.x) * sin + (from.z - box.z) * cos;
  const x1 = (to.x - box.x) * cos - (to.z - box.z) * sin;
  const z1 = (to.x - box.x) * sin + (to.z - box.z) * cos;
  if (box.kind === 'log' || box.kind === 'bramble') {
    if (Math.abs(x0) <= box.hx && Math.abs(z0) <= box.hz) return false;
    if (Math.abs(x1) <= box.hx && Math.abs(z1) <= box.hz) return false;
  }
  let enter = 0;
  let exit = 1;
  for (let axis = 0; axis < 2; axis++) {
    const start = axis === 0 ? x0 : z0;
    const move = axis === 0 ? x1 - x0 : z1 - z0;
    // Touching counts, and some cell centres lie exactly on a face.
    const half = (axis === 0 ? box.hx : box.hz) + SKIN;
    if (Math.abs(move) < 1e-9) {
      if (Math.abs(start) > half) return false;
      continue;
    }
    const low = (-half - start) / move;
    const high = (half - start) / move;
    enter = Math.max(enter, Math.min(low, high));
    exit = Math.min(exit, Math.max(low, high));
    if (enter > exit) return false;
  }
  return true;
}

export class SampledHash {
  private readonly cells = new Map<string, Box[]>();

  constructor(boxes: readonly Box[]) {
    for (const box of boxes) {
      const key = keyOf(box.x, box.z);
      const filed = this.cells.get(key);
      if (filed) filed.push(box);
      else this.cells.set(key, [box]);
    }
  }

  blocked(from: Point, to: Point): boolean {
    const dx = to.x - from.x;
    const dz = to.z - from.z;
    const steps = Math.max(1, Math.ceil(Math.sqrt(dx * dx + dz * dz) / SPACING));
    const read = new Set<string>();
    for (let step = 0; step <= steps; step++) {
      const key = keyOf(from.x + dx * (step / steps), from.z + dz * (step / steps));
      if (read.has(key)) continue;
      read.add(key);
      const filed = this.cells.get(key);
      if (!filed) continue;
      for (const box of filed) if (blocks(box, from, to)) return true;
    }
    return false;
  }
}
