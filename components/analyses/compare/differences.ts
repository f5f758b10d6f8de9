import type { Path } from '@/lib/analysis/change';
import type { Setup } from '@/lib/analysis/scene';
import { capitalised } from '@/lib/analysis/wording';
import type { Scenario } from '@/lib/scenario/common';
import { fieldAt } from '@/lib/scenario/fields';
import { formatOf } from '@/lib/scenario/schemas';
import { dialText } from './dial-text';

export interface Difference {
  label: string;
  change: string;
}

const MOST_LISTED = 30;

/** Everything that differs from A. `nameOf` names the actor or piece at a path. */
export function differences(
  scenario: Scenario,
  baseline: Setup,
  nameOf: (path: Path) => string | undefined,
): Difference[] {
  const { schema } = formatOf(scenario);
  const found: Difference[] = [];
  const visit = (path: Path, before: unknown, after: unknown): void => {
    if (before === after || path.at(-1) === 'explored' || found.length === MOST_LISTED) return;
    const field = fieldAt(schema, path);
    const word = (): string =>
      /^world,(rows|legend)/.test(path.join())
        ? 'Terrain'
        : capitalised(String(path.findLast((key) => typeof key === 'string')));
    if (field) {
      const parent = path.slice(0, -1);
      const owner = typeof parent.at(-1) === 'number' || parent.join() === 'player' ? nameOf(parent) : undefined;
      found.push({
        label: owner ? `${owner}: ${field.label}` : field.label,
        change: `${dialText(field, before)} → ${dialText(field, after)}`,
      });
    } else if (Array.isArray(before) && Array.isArray(after) && before.length !== after.length) {
      found.push({ label: word(), change: `${before.length} → ${after.length}` });
    } else if (typeof before === 'object' && typeof after === 'object') {
      const [old, now] = [before, after] as Record<string, unknown>[];
      for (const key of Array.isArray(now) ? now.keys() : Object.keys({ ...old, ...now }))
        visit([...path, key], old[key], now[key]);
    } else if (found.at(-1)?.label !== word()) found.push({ label: word(), change: 'changed' });
  };
  for (const part of ['rules', 'player', 'predators', 'world'] as const) visit([part], baseline[part], scenario[part]);
  return found;
}
