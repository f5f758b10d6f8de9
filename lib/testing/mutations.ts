// Damaged copies of a file, the same for the same seed.
import { seededRandom } from '../game/math/random';

/** Draws a whole number from 0 to `below` - 1. */
type Draw = (below: number) => number;
/** The text holds one character for each byte, so binary files can be damaged too. */
type Mutation = (text: string, draw: Draw) => string;

const NUMBERS = ['0', '-1', '-40000', '0.5', '-2.75', '1e-320', '65536', '4294967296', '1e9', '1e308', '1e999', 'NaN'];
const VALUES = ['null', '[]', '{}', '""', 'true', '0', '"text"', '[null]', '[[]]', '[{}]', '"__proto__"'];
const WORDS = ['', ' ', '__proto__', 'constructor', 'toString', '&amp;', '&#0;', '\\u0000', '\x1b[2J', 'x'.repeat(300)];
const MARKS = [...'<>/"\'{}[],;:&=\\\r\n\t \0\xff', '\xef\xbb\xbf'];

const NUMBER = /-?\d+(?:\.\d+)?/g;
/** A JSON scalar, or a list or object with nothing nested in it. */
const VALUE = /(?<=[:[,]\s*)(?:"[^"]*"(?!\s*:)|-?[\d.]+|true|false|null|\[[^[\]{}]*\]|\{[^[\]{}]*\})/g;
const QUOTED = /(?<=[=:]\s*")[^"]*(?=")/g;
/** An XML attribute or empty element, a JSON member or a line. */
const PIECE = / \w+="[^"]*"|<[^<>]*\/>|"\w+":\s*(?:"[^"]*"|[\w.-]+),|(?<=\n)[^\n<"]*\n/g;

const pick = <Item>(items: Item[], draw: Draw) => items[draw(items.length)];

function spanOf(text: string, draw: Draw) {
  const start = draw(text.length);
  return [start, Math.min(text.length, start + 1 + draw(2 ** draw(8)))];
}

function onSpan(change: (span: string, draw: Draw) => string): Mutation {
  return (text, draw) => {
    const [start, end] = spanOf(text, draw);
    return text.slice(0, start) + change(text.slice(start, end), draw) + text.slice(end);
  };
}

function onToken(pattern: RegExp, change: (token: string, draw: Draw) => string): Mutation {
  return (text, draw) => {
    const match = pick([...text.matchAll(pattern)], draw);
    if (!match) return text;
    return text.slice(0, match.index) + change(match[0], draw) + text.slice(match.index + match[0].length);
  };
}

const swapSpans: Mutation = (text, draw) => {
  const [a, b, c, d] = [...spanOf(text, draw), ...spanOf(text, draw)].sort((low, high) => low - high);
  return text.slice(0, a) + text.slice(c, d) + text.slice(b, c) + text.slice(a, b) + text.slice(d);
};

const ON_BYTES: Mutation[] = [
  (text, draw) => text.slice(0, draw(text.length)),
  swapSpans,
  onSpan(() => ''),
  onSpan((span) => span + span),
  onSpan((span, draw) => pick(MARKS, draw) + span),
  onSpan((span, draw) => String.fromCharCode(span.charCodeAt(0) ^ (1 << draw(8))) + span.slice(1)),
];

const ON_TOKENS: Mutation[] = [
  onToken(NUMBER, (_, draw) => pick(NUMBERS, draw)),
  onToken(NUMBER, (number, draw) => String(pick([-number, +number + 1, +number - 1, +number * 1000], draw))),
  onToken(VALUE, (_, draw) => pick(VALUES, draw)),
  onToken(QUOTED, (_, draw) => pick(WORDS, draw)),
  onToken(PIECE, (piece, draw) => pick(['', '', piece + piece], draw)),
];

/** Each copy has one to three faults. Most keep the syntax whole, so that they get past the parser. */
export function* mutations(seed: number, bytes: Uint8Array, count: number): Iterable<Uint8Array> {
  const random = seededRandom(seed);
  const draw: Draw = (below) => Math.floor(random(0, below));
  const original = Buffer.from(bytes).toString('latin1');
  for (let made = 0; made < count; made++) {
    let text = original;
    for (let faults = 1 + draw(1 + draw(3)); faults > 0; faults--) {
      const mutated = pick(draw(4) === 0 ? ON_BYTES : ON_TOKENS, draw)(text, draw);
      text = mutated === text ? pick(ON_BYTES, draw)(text, draw) : mutated;
    }
    yield new Uint8Array(Buffer.from(text, 'latin1'));
  }
}
