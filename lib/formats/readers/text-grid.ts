// What maps with one character to a cell have in common.
import { STANDARD_LEGEND } from '../../game/board/board';
import type { Terrain } from '../../game/board/terrain';
import { quoted } from '../../scenario/problem';
import type { Level, Meaning } from '../source';
import { Quota, squareGrid, tileLayer } from './parts';

export type Legend = Map<string, [word: string, terrain: Terrain]>;

export const WALL = STANDARD_LEGEND['#'];

/** Short rows end in open ground. A cell's value is its character's code. */
export function levelOf(name: string, rows: string[], isOpen: (symbol: string) => boolean, legend: Legend): Level {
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

export const filledLines = (text: string): string[] =>
  (text.match(/[^\r\n]+/g) ?? []).map((line) => line.trimEnd()).filter(Boolean);
