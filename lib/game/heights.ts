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
    case 'wall':
      return 2.5;
  }
}

export function heightsOf(box: Box): Heights {
  return { bottom: 0, top: nominalHeight(box) };
}
