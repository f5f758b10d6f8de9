import { counted } from '../../analysis/wording';
import { STANDARD_LEGEND } from '../../game/board/board';
import { OPEN_GROUND } from '../../game/board/terrain';
import { InputError } from '../../scenario/problem';
import type { Level } from '../source';
import { filledLines, levelOf, WALL, type Legend } from './text-grid';

const MOVING_AI: Legend = new Map([
  ['@', ['out of bounds', WALL]],
  ['O', ['out of bounds', WALL]],
  ['T', ['trees', WALL]],
  ['S', ['swamp', { ...OPEN_GROUND, water: 0 }]],
  ['W', ['water', STANDARD_LEGEND['~']]],
]);

export const looksLikeMovingAi = (head: string): boolean =>
  /^[ \t]*(type[ \t]+octile|height[ \t]+\d+)[ \t]*$/im.test(head);

export function readMovingAi(text: string, name: string): Level {
  const lines = filledLines(text).map((line) => line.trim());
  const start = lines.findIndex((line) => /^map$/i.test(line));
  const header = lines.slice(0, Math.max(0, start)).join('\n');
  const [height, width] = ['height', 'width'].map((key) =>
    Number(new RegExp(`^${key}[ \\t]+(\\d+)$`, 'im').exec(header)?.[1]),
  );
  if (!(height > 0 && width > 0))
    throw new InputError('A Moving AI map starts with lines for its type, height and width, then "map".');
  const rows = lines.slice(start + 1);
  if (rows.length !== height)
    throw new InputError(`The height is ${height}, but the map has ${counted(rows.length, 'row')}.`);
  const uneven = rows.findIndex((row) => row.length !== width);
  if (uneven >= 0)
    throw new InputError(`The width is ${width}, but row ${uneven} has ${counted(rows[uneven].length, 'cell')}.`);
  return levelOf(name, rows, (symbol) => symbol === '.' || symbol === 'G', MOVING_AI);
}
