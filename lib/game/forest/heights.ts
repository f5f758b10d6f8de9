import { perObject } from '../math/memo';
import { treeScale, type Box } from './cover';

export interface Heights {
  bottom: number;
  top: number;
}

/** How tall a box of its kind and footprint is. */
function nominalHeight(box: Box): number {
  switch (box.kind) {
    case 'log':
      return 0.6;
    case 'rock':
      return 1.1 * box.hx;
    case 'bramble':
      return 1.2 * box.hx;
    case 'tree':
      return 4.3 * treeScale(box);
    case 'fence':
      return 1.2;
    case 'wall':
    case 'door':
      return 2.5;
  }
}

export function heightsOf(box: Box): Heights {
  const { bottom = 0, top = bottom + nominalHeight(box) } = box;
  return { bottom, top };
}

/** Per box: bottom and top. */
export const packHeights = perObject((boxes: readonly Box[]): Float64Array => {
  const packed = new Float64Array(boxes.length * 2);
  boxes.forEach((box, id) => {
    const { bottom, top } = heightsOf(box);
    packed[id * 2] = bottom;
    packed[id * 2 + 1] = top;
  });
  return packed;
});
