import type { Box } from '../../game/forest/cover';

/** Upright boxes of one kind that meet end to end become one, so a wall of thin tiles is not a box for each. */
function joinedAlong(boxes: Box[], axis: 'x' | 'z'): Box[] {
  const [half, across, halfAcross] = axis === 'x' ? (['hx', 'z', 'hz'] as const) : (['hz', 'x', 'hx'] as const);
  const keyOf = (box: Box, end: number): string => `${box.kind} ${box[across]} ${box[halfAcross]} ${box[axis] + end * box[half]}`;
  const ends = new Map<string, Box>();
  return boxes.filter((box) => {
    if (box.ry !== 0) return true;
    const before = ends.get(keyOf(box, -1));
    ends.delete(keyOf(box, -1));
    ends.set(keyOf(box, 1), before ?? box);
    if (!before) return true;
    before[axis] += box[half];
    before[half] += box[half];
    return false;
  });
}

/** The boxes come row by row, and are changed. */
export const joined = (boxes: Box[]): Box[] => joinedAlong(joinedAlong(boxes, 'x'), 'z');
