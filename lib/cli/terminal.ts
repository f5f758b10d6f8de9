/** Characters that a terminal obeys, or that reorder the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** One line that is safe to show. The escapes are JSON's, so a JSON string keeps its value. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function printLines(text: string): void {
  process.stdout.write(text.split('\n').map(printable).join('\n'));
}

export function printJson(value: unknown): void {
  printLines(`${JSON.stringify(value, null, 2)}\n`);
}
