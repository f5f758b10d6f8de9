import type { Geometry } from './geometry';

/** A run of the splitter's `order`, and the box round it: the low x, y and z, then the high. */
export interface Group {
  start: number;
  end: number;
  box: number[];
}

const BINS = 16;
/** Triangles are parted along x, y or z, or by size, which keeps a vast floor or sky out of the small groups. */
const BY_SIZE = 3;

/** Half a box's surface, to which the chance that a line meets it is proportional. */
export function areaOf(box: ArrayLike<number>): number {
  const x = box[3] - box[0];
  const y = box[4] - box[1];
  const z = box[5] - box[2];
  return x * y + y * z + z * x;
}

function clear(box: Float32Array, at: number): void {
  box[at] = box[at + 1] = box[at + 2] = Infinity;
  box[at + 3] = box[at + 4] = box[at + 5] = -Infinity;
}

function widen(box: Float32Array, at: number, by: Float32Array, from: number): void {
  if (by[from] < box[at]) box[at] = by[from];
  if (by[from + 1] < box[at + 1]) box[at + 1] = by[from + 1];
  if (by[from + 2] < box[at + 2]) box[at + 2] = by[from + 2];
  if (by[from + 3] > box[at + 3]) box[at + 3] = by[from + 3];
  if (by[from + 4] > box[at + 4]) box[at + 4] = by[from + 4];
  if (by[from + 5] > box[at + 5]) box[at + 5] = by[from + 5];
}

/** Parts groups of triangles in two, so that few lines meet both halves (the binned surface-area heuristic). */
export class Splitter {
  /** Triangles, rearranged so that every group is one run. */
  readonly order: Uint32Array;
  /** Each one's box, moved with it so that a group is read straight through. */
  private readonly boxes: Float32Array;
  private added = 0;
  /** For each triangle, its bin under the way of parting that is being tried, and under the best so far. */
  private tried: Uint8Array;
  private chosen: Uint8Array;
  private readonly binBoxes = new Float32Array(6 * BINS);
  private readonly binCounts = new Int32Array(BINS);
  private readonly costsAbove = new Float64Array(BINS);
  private readonly sweep = new Float32Array(6);
  private leastCost = Infinity;
  private firstBinAbove = 0;

  constructor(private readonly geometry: Geometry) {
    const count = geometry.indices.length / 3;
    this.order = new Uint32Array(count);
    this.boxes = new Float32Array(6 * count);
    this.tried = new Uint8Array(count);
    this.chosen = new Uint8Array(count);
  }

  /** Takes in the triangles that can be seen through, or those that cannot. */
  gather(seeThrough: boolean): Group {
    const { positions, indices, objects } = this.geometry;
    const start = this.added;
    for (const { first, count } of objects.filter((object) => object.seeThrough === seeThrough)) {
      for (let triangle = first; triangle < first + count; triangle++, this.added++) {
        this.order[this.added] = triangle;
        for (let axis = 0; axis < 3; axis++) {
          const p = positions[3 * indices[3 * triangle] + axis];
          const q = positions[3 * indices[3 * triangle + 1] + axis];
          const r = positions[3 * indices[3 * triangle + 2] + axis];
          this.boxes[6 * this.added + axis] = Math.min(p, q, r);
          this.boxes[6 * this.added + axis + 3] = Math.max(p, q, r);
        }
      }
    }
    return this.group(start, this.added);
  }

  split(group: Group): [Group, Group] {
    this.leastCost = Infinity;
    for (let way = 0; way <= BY_SIZE; way++) this.tryParting(group, way);
    if (this.leastCost === Infinity) return this.halve(group);
    const { chosen, firstBinAbove } = this;
    let below = group.start;
    let above = group.end - 1;
    for (;;) {
      while (below <= above && chosen[below] < firstBinAbove) below++;
      while (below <= above && chosen[above] >= firstBinAbove) above--;
      if (below > above) return [this.group(group.start, below), this.group(below, group.end)];
      this.swap(below++, above--);
    }
  }

  /** For triangles that nothing tells apart. */
  halve({ start, end }: Group): [Group, Group] {
    const middle = (start + end) >> 1;
    return [this.group(start, middle), this.group(middle, end)];
  }

  private group(start: number, end: number): Group {
    const { sweep, boxes } = this;
    clear(sweep, 0);
    for (let at = start; at < end; at++) widen(sweep, 0, boxes, 6 * at);
    return { start, end, box: [sweep[0], sweep[1], sweep[2], sweep[3], sweep[4], sweep[5]] };
  }

  private swap(a: number, b: number): void {
    const { order, boxes } = this;
    const triangle = order[a];
    order[a] = order[b];
    order[b] = triangle;
    for (let side = 0; side < 6; side++) {
      const value = boxes[6 * a + side];
      boxes[6 * a + side] = boxes[6 * b + side];
      boxes[6 * b + side] = value;
    }
  }

  private tryParting(group: Group, way: number): void {
    const { binBoxes, binCounts, costsAbove, sweep } = this;
    const count = group.end - group.start;
    const bins = Math.min(BINS, count);
    this.fillBins(group, way, bins);
    clear(sweep, 0);
    for (let bin = bins - 1, above = 0; bin > 0; bin--) {
      widen(sweep, 0, binBoxes, 6 * bin);
      above += binCounts[bin];
      costsAbove[bin] = above * areaOf(sweep);
    }
    const leastBefore = this.leastCost;
    clear(sweep, 0);
    for (let bin = 0, below = 0; bin < bins - 1; bin++) {
      if (binCounts[bin] === 0) continue;
      widen(sweep, 0, binBoxes, 6 * bin);
      below += binCounts[bin];
      const cost = below * areaOf(sweep) + costsAbove[bin + 1];
      if (below < count && cost < this.leastCost) {
        this.leastCost = cost;
        this.firstBinAbove = bin + 1;
      }
    }
    if (this.leastCost === leastBefore) return;
    const { tried } = this;
    this.tried = this.chosen;
    this.chosen = tried;
  }

  private fillBins({ start, end, box }: Group, way: number, bins: number): void {
    const { boxes, binBoxes, binCounts, tried } = this;
    for (let bin = 0; bin < bins; bin++) {
      clear(binBoxes, 6 * bin);
      binCounts[bin] = 0;
    }
    const bySize = way === BY_SIZE;
    const low = bySize ? 0 : 2 * box[way];
    const scale = bins / (bySize ? box[3] - box[0] + box[4] - box[1] + box[5] - box[2] : 2 * box[way + 3] - low);
    for (let slot = start, at = 6 * start; slot < end; slot++, at += 6) {
      const key = bySize
        ? boxes[at + 3] - boxes[at] + boxes[at + 4] - boxes[at + 1] + boxes[at + 5] - boxes[at + 2]
        : boxes[at + way] + boxes[at + way + 3];
      const bin = Math.min(bins - 1, ((key - low) * scale) | 0);
      tried[slot] = bin;
      binCounts[bin]++;
      widen(binBoxes, 6 * bin, boxes, at);
    }
  }
}
