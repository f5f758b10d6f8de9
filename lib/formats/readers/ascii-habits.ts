// Symbols whose meaning depends on the rest of the drawing.
import { counted } from '../../analysis/wording';

/** In a maze, other digits are at most this share of the cells. */
const MOST_STRAYS = 0.1;
/** So few that they are strays even with no wall round the map. */
const FEW_STRAYS = 0.02;
const MOST_NAMED = 4;

/** Whether a map of digits is walls and ground with a few marks, and not ground levels. */
export function isMazeOfOnes(rows: string[], notes: string[]): boolean {
  const cells = rows.join('');
  const strays = cells.replace(/[^2-9]+/g, '').length;
  if (strays === 0) return true;
  const rim = rows.map((row, z) => (z === 0 || z === rows.length - 1 ? row : row.charAt(0) + row.slice(-1))).join('');
  const isWalled = rim.replace(/[^1]+/g, '').length >= rim.length * 0.75;
  if (strays > cells.length * (isWalled ? MOST_STRAYS : FEW_STRAYS)) {
    notes.push('Digits were read as ground levels. For walls, draw with # or with only 0 and 1.');
    return false;
  }
  const places: string[] = [];
  for (const [z, row] of rows.entries())
    for (const { 0: digit, index } of row.matchAll(/[2-9]/g))
      if (places.length < MOST_NAMED) places.push(`${digit} at (${index}, ${z})`);
  if (strays > MOST_NAMED) places.push(`${strays - MOST_NAMED} more`);
  notes.push(`Each 1 was read as a wall. Other digits were taken for marks and left open: ${places.join(', ')}.`);
  return true;
}

/** Where a + joins dashes to bars, the map uses it for joints, and it is a door only in a wall of #. */
export function withJoints(rows: string[], notes: string[]): string[] {
  const beside = (x: number, z: number): string => rows[z].charAt(x - 1) + rows[z].charAt(x + 1);
  const aboveAndBelow = (x: number, z: number): string => (rows[z - 1]?.[x] ?? '') + (rows[z + 1]?.[x] ?? '');
  const isCorner = (x: number, z: number): boolean => /[-=]/.test(beside(x, z)) && aboveAndBelow(x, z).includes('|');
  if (!rows.some((row, z) => [...row.matchAll(/\+/g)].some(({ index }) => isCorner(index, z)))) return rows;
  let joints = 0;
  const joined = rows.map((row, z) =>
    row.replace(/\+/g, (plus, x: number) => {
      if (!isCorner(x, z) && (beside(x, z) + aboveAndBelow(x, z)).includes('#')) return plus;
      joints++;
      return '┼';
    }),
  );
  notes.push(`Read + as part of a wall of dashes and bars, not as a door, in ${counted(joints, 'place')}.`);
  return joined;
}
