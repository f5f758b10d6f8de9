import { deflateSync, Inflate, strToU8 } from 'fflate';
import { Base64 } from 'js-base64';
import { perObject } from '../game/math/memo';
import type { Scenario } from './common';
import { decodeText, parseJson, parseScenario, refuseOversized, toDocument } from './document';
import { inflateWithinLimit } from './inflate';
import { InputError, quoted } from './problem';

export const LINK_PREFIX = '#s=';

/** The fragment of a link: the JSON as raw DEFLATE in base64url. */
export const encodeFragment = perObject(
  (scenario: Scenario): string =>
    LINK_PREFIX + Base64.fromUint8Array(deflateSync(strToU8(JSON.stringify(toDocument(scenario)))), true),
);

const CUT_OFF = 'The link is cut off: its data ends early. Copy the whole link again, or ask for the file.';
const GARBLED = 'The link is garbled: its data does not unpack to a scenario. Copy it again, or ask for the file.';
const FFLATE_UNEXPECTED_END = 0;

function unpack(payload: string): Uint8Array {
  // One character past a multiple of four encodes no byte; it is what a cut leaves behind.
  const whole = payload.length % 4 === 1 ? payload.slice(0, -1) : payload;
  if (whole === '') throw new InputError(CUT_OFF);
  try {
    return inflateWithinLimit(new Inflate(), Base64.toUint8Array(whole), 'The link, once unpacked,');
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError((error as { code?: number }).code === FFLATE_UNEXPECTED_END ? CUT_OFF : GARBLED);
  }
}

/** Takes a whole link or only its fragment. */
export async function decodeLink(link: string): Promise<Scenario> {
  refuseOversized(link.length, 'The link');
  const start = link.indexOf(LINK_PREFIX);
  if (start < 0) throw new InputError(`The link holds no scenario: it has no "${LINK_PREFIX}" part.`);
  // Mail folds long lines, and a link in a sentence picks up its closing punctuation.
  const payload = link
    .slice(start + LINK_PREFIX.length)
    .replace(/\s|%20|%0A|%0D/gi, '')
    .replace(/[=.,;:!)\]>"']{1,8}$/, '');
  const stray = /[^\w-]/.exec(payload);
  if (stray)
    throw new InputError(
      `The link is garbled: ${quoted(stray[0])} cannot be character ${stray.index + 1} of its data.`,
    );
  const bytes = unpack(payload);
  let document: unknown;
  try {
    document = parseJson(decodeText(bytes));
  } catch {
    throw new InputError(GARBLED);
  }
  return parseScenario(document);
}
