import type * as z from 'zod';
import type { Path } from '../analysis/change';

/** A fault in the input, worded for the person who supplied it. */
export class InputError extends Error {
  override name = 'InputError';
}

function pathText(path: readonly PropertyKey[]): string {
  return path.map((key, at) => (typeof key === 'number' ? `[${key}]` : `${at ? '.' : ''}${String(key)}`)).join('');
}

export function fieldError(path: Path, fault: string): InputError {
  return new InputError(`${pathText(path)}: ${fault}`);
}

/** Says which part of a file a fault is in. */
export function within<Value>(part: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${part}: ${error.message}`) : error;
  }
}

/** A value as a message quotes it: short, however large the value. */
export function quoted(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) return 'an object';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
}

const TYPE_NAMES: Record<string, string> = {
  number: 'a finite number',
  int: 'a whole number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};

/** What is wrong with a value: what was wanted, and what arrived. */
function faultOf(issue: z.core.$ZodIssue): string {
  const got = `got ${quoted(issue.input)}`;
  const bound = (limit: number | bigint, origin: string, side: string): string => {
    const amount = `${side} ${limit.toLocaleString('en')}`;
    if (origin === 'array') return `must have ${amount} entries`;
    return origin === 'string' ? `must have ${amount} characters` : `must be ${amount}, ${got}`;
  };
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined
        ? 'is missing'
        : `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}, ${got}`;
    case 'too_big':
      return bound(issue.maximum, issue.origin, 'at most');
    case 'too_small':
      return bound(issue.minimum, issue.origin, issue.inclusive ? 'at least' : 'more than');
    case 'invalid_value':
      return `must be ${issue.values.map(quoted).join(' or ')}${issue.input === undefined ? '' : `, ${got}`}`;
    default:
      return issue.message;
  }
}

const FAULTS_SHOWN = 3;

/** Validates a value, and names the first few faults by their paths. */
export function validated<Value>(schema: z.ZodType<Value>, input: unknown, base: Path = []): Value {
  const result = schema.safeParse(input, { reportInput: true });
  if (result.success) return result.data;
  const faults = result.error.issues.flatMap((issue) => {
    const path = [...base, ...issue.path];
    if (issue.code !== 'unrecognized_keys') return `${pathText(path) || 'The file'}: ${faultOf(issue)}`;
    return issue.keys.map((key) => `${pathText([...path, key.slice(0, 40)])}: is not a known key`);
  });
  const more = faults.length > FAULTS_SHOWN ? `; and ${(faults.length - FAULTS_SHOWN).toLocaleString('en')} more` : '';
  throw new InputError(`${faults.slice(0, FAULTS_SHOWN).join('; ')}${more}.`);
}
