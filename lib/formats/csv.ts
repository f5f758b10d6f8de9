import Papa from 'papaparse';

export type Row = (string | number | boolean | undefined)[];

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*';

/** Text that a spreadsheet would run as a formula, or turn into a number, a date, a truth value or an error. */
const NOT_KEPT_AS_TEXT = new RegExp(
  [
    String.raw`^\s*[=+\-@#＝＋－＠]`,
    String.raw`^[\t\r]`,
    String.raw`^\s*(?:true|false)\s*$`,
    String.raw`^(?=[^]*\d)\P{L}*(?:(?:e|t|[ap]m?|${MONTH})\P{L}*)?$`,
  ].join('|'),
  'iu',
);

/** Excel reads a file without this in the system's old code page. */
export const BYTE_ORDER_MARK = '\uFEFF';

/** Whole lines, so that pieces can be joined. Text that would not stay text gets an apostrophe in front. */
export function csvLines(rows: Row[]): string {
  if (rows.length === 0) return '';
  // Numbers need no quoting, and a map has millions of them.
  if (rows.every((row) => row.every((value) => typeof value === 'number'))) return `${rows.join('\r\n')}\r\n`;
  const quotes = (value: unknown): boolean => typeof value === 'string';
  return `${Papa.unparse(rows, { escapeFormulae: NOT_KEPT_AS_TEXT, quotes })}\r\n`;
}
