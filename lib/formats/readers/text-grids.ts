// Maps with one character to a cell: Moving AI's, and those that people draw.
import { counted } from '../../analysis/wording';
import { STANDARD_LEGEND } from '../../game/board/board';
import { OPEN_GROUND, type Terrain } from '../../game/board/terrain';
import { InputError, quoted } from '../../scenario/problem';
import type { Level, MapObject, Meaning } from '../source';
import { mapObject, objectLayer, Quota, squareGrid, tileLayer } from './parts';

type Legend = Map<string, [word: string, terrain: Terrain]>;

const WALL = STANDARD_LEGEND['#'];

/** Short rows end in open ground. A cell's value is its character's code. */
function levelOf(name: string, rows: string[], isOpen: (symbol: string) => boolean, legend: Legend): Level {
  const columns = rows.reduce((widest, row) => Math.max(widest, [...row].length), 0);
  new Quota().take('cells', columns * rows.length);
  const values = new Uint32Array(columns * rows.length);
  rows.forEach((row, z) =>
    [...row].forEach((symbol, x) => (values[z * columns + x] = isOpen(symbol) ? 0 : (symbol.codePointAt(0) as number))),
  );
  const meaning = (code: number): Meaning => {
    const symbol = String.fromCodePoint(code);
    const [word, terrain] = legend.get(symbol) ?? ['unknown'];
    return { label: `${quoted(symbol)} ${word}`, terrain };
  };
  const extent = { column: 0, row: 0, columns, rows: rows.length };
  const layer = tileLayer({ name: 'map', ...extent, structural: true, values, meaning });
  return { name, grid: squareGrid({ x: 1, z: 1 }, extent), unit: 1, layers: [layer], notes: [] };
}

const filledLines = (text: string): string[] =>
  (text.match(/[^\r\n]+/g) ?? []).map((line) => line.trimEnd()).filter(Boolean);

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

const WORDS = {
  '+': 'closed door',
  '/': 'open door',
  s: 'smoke',
  S: 'heavy smoke',
  t: 'woods',
  T: 'heavy woods',
  '~': 'water',
};
const DRAWN: Legend = new Map([
  ...[...'#Xx|-=█▓▒■─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬'].map((symbol) => [symbol, ['wall', WALL]]),
  ...Object.entries(WORDS).map(([symbol, word]) => [symbol, [word, STANDARD_LEGEND[symbol]]]),
  ...[...'123456789'].map((symbol) => [symbol, [`level ${symbol}`, STANDARD_LEGEND[symbol]]]),
] as [string, [string, Terrain]][]);
const ONES: Legend = new Map([['1', ['wall', WALL]]]);
const ACTORS = new Map([
  ...[...'@Pp'].map((symbol) => [symbol, 'player'] as const),
  ...[...'GgEe'].map((symbol) => [symbol, 'guard'] as const),
]);
const OPEN = new Set([...'. _0·\u00a0']);

const isKnown = (symbol: string): boolean => DRAWN.has(symbol) || ACTORS.has(symbol) || OPEN.has(symbol);
const isProse = (line: string): boolean =>
  (line.match(/\p{L}{3,}/gu) ?? []).some((word) => new Set([...word].filter((letter) => !isKnown(letter))).size > 1);

/** Text with a longer line is no drawing. */
const LONGEST_ROW = 16_384;
/** Below this share of known symbols, text is not taken for a map. */
const LEAST_KNOWN = 0.6;

/** The rows without what surrounds a pasted map: a title, indentation, and a space between cells. */
function drawnRows(text: string, notes: string[]): string[] {
  const lines = filledLines(text);
  if (lines.some((line) => line.length > LONGEST_ROW)) return [];
  const isRow = (line: string): boolean => !isProse(line) || line.length === lines[lines.length >> 1].length;
  const framed = lines.slice(Math.max(0, lines.findIndex(isRow)), lines.findLastIndex(isRow) + 1);
  if (framed.length < lines.length)
    notes.push(`Skipped ${counted(lines.length - framed.length, 'line')} of words round the map.`);
  const indent = framed.reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity);
  const rows = framed.map((line) => line.slice(indent));
  const spaced = rows.every((row) => [...row].every((symbol, at) => at % 2 === 0 || /[ \t,;]/.test(symbol)));
  return spaced ? rows.map((row) => [...row].filter((_, at) => at % 2 === 0).join('')) : rows;
}

/** Undefined if the text is not a map. */
export function readAscii(text: string, name: string): Level | undefined {
  const notes: string[] = [];
  const rows = drawnRows(text, notes);
  const marks = rows.join('').replaceAll(' ', '');
  let known = 0;
  for (const symbol of marks) known += Number(isKnown(symbol));
  if (marks.length < 2 || known < marks.length * LEAST_KNOWN || rows.every(isProse)) return undefined;

  const level = levelOf(
    name,
    rows,
    (symbol) => OPEN.has(symbol) || ACTORS.has(symbol),
    /^[01]+$/.test(marks) ? ONES : DRAWN,
  );
  if (rows.some((row) => row.length !== rows[0].length)) notes.push('Short rows were filled out with open ground.');
  const quota = new Quota();
  const objects: MapObject[] = [];
  rows.forEach((row, z) =>
    [...row].forEach((symbol, x) => {
      if (!ACTORS.has(symbol)) return;
      quota.take('objects', 1);
      objects.push(mapObject({ shape: 'point', sort: ACTORS.get(symbol), centre: { x: x + 0.5, z: z + 0.5 } }));
    }),
  );
  return {
    ...level,
    layers: [...level.layers, ...(objects.length > 0 ? [objectLayer({ name: 'actors', objects })] : [])],
    notes,
  };
}
