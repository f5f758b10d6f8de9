const WIDTH = 100;

export const indented = (text: string, indent: string): string => indent + text.replaceAll('\n', `\n${indent}`);

/** On one line if that is short, and otherwise an item to a line. */
export function bracketed(open: string, items: string[], close: string, indent: string): string {
  if (items.length === 0) return open + close;
  const flat = items.join(', ');
  if (flat.length <= WIDTH && !flat.includes('\n')) return `${open} ${flat} ${close}`;
  return `${open}\n${indented(items.join(',\n'), indent)}\n${close}`;
}

/** A string in quotes, with `\uXXXX` for whatever matches `unsafe`. That must take in quotes and backslashes. */
export function stringLiteral(text: string, unsafe: RegExp): string {
  const escape = (unit: string): string =>
    '"\\'.includes(unit) ? `\\${unit}` : `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `"${text.replace(unsafe, escape)}"`;
}
