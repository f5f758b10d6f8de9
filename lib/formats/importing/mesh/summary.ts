import type { Model } from '../../readers/models/model';
import type { Plan } from '../plan';
import { plain, type LevelSummary } from '../summary';
import { groupsOf } from './groups';
import { roleGuessed } from './guess';
import { guessUnits } from './units';

export function modelSummary(model: Model): LevelSummary {
  const groups = groupsOf(model);
  const swapped = groups.flatMap(({ parts }) => parts.filter(({ guess }) => guess.withProxies));
  const rolesWith = (proxies: boolean): Plan['roles'] =>
    Object.fromEntries(swapped.map(({ id, guess }) => [id, roleGuessed(guess, proxies)]));
  const { span, mayBeCentimetres } = guessUnits(model);
  return {
    layers: groups.map((group) => ({ ...plain(group), noun: group.noun, parts: group.parts.map(plain) })),
    hasGrid: false,
    inWorldUnits: true,
    model: {
      doubtfulSpan: mayBeCentimetres ? span : undefined,
      hasForward: model.format === 'glTF',
      proxies: swapped.length > 0 ? { used: rolesWith(true), unused: rolesWith(false) } : undefined,
    },
  };
}
