import { InputError } from '../../lib/scenario/problem';
import type { Checker } from './checker';
import { checkForests } from './forest';
import { checkMesh } from './mesh';
import { checkSneak } from './sneak';
import { checkTactics } from './tactics';

/** By the top-level key that marks a file as theirs. */
const CHECKERS: Record<string, Checker> = {
  forests: checkForests,
  boards: checkTactics,
  levels: checkSneak,
  level: checkMesh,
};

export function checkVectors(vectors: unknown, folder = '.'): ReturnType<Checker> {
  const keys = Object.keys(CHECKERS);
  const key = keys.find((candidate) => Object.hasOwn(Object(vectors), candidate));
  if (!key) throw new InputError(`This is not a file of recorded answers: it has no "${keys.join('" or "')}".`);
  return CHECKERS[key](vectors, folder);
}
