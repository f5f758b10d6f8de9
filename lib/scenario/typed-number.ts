import { InputError, quoted } from './problem';

/** Reads a number as people type it: with a decimal point or comma, a true minus sign, or its unit after it. */
export function parseTypedNumber(text: string, unit = ''): number {
  const trimmed = text.trim().replace('−', '-');
  const bare = unit && trimmed.endsWith(unit) ? trimmed.slice(0, -unit.length).trim() : trimmed;
  if (/^[-+]?[1-9]\d{0,2},\d{3}$/.test(bare)) {
    throw new InputError(
      `${quoted(text)} could mean ${bare.replace(',', '')} or ${bare.replace(',', '.')}. Type one of those.`,
    );
  }
  if (!/^[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?$/i.test(bare))
    throw new InputError(`${quoted(text)} is not a number.`);
  return Number(bare.replace(',', '.'));
}
