// Turns a running game's dials, at a cost that does not depend on the scenario.
import type * as z from 'zod';
import { changeAt, parsePath, type Path } from '../analysis/change';
import type { Scene } from '../analysis/scene';
import type { Scenario } from './common';
import { applyChanges } from './edit';
import { fieldAt, schemaAt, valueAt } from './fields';
import { fieldError, quoted, validated } from './problem';
import { quickTest } from './quick-read';
import { formatOf } from './schemas';

interface Dial {
  path: Path;
  schema: z.ZodType;
  test(value: unknown): boolean;
  /** For a choice, the world that each value has led to: hex tactics makes a board of hexes. */
  worlds?: Map<unknown, Scene['world']>;
}

function withValue(parent: object, path: Path, depth: number, value: unknown): object {
  const copy: Record<string, unknown> = Array.isArray(parent) ? (parent.slice() as never) : { ...parent };
  const key = path[depth];
  copy[key] = depth === path.length - 1 ? value : withValue(copy[key] as object, path, depth + 1, value);
  return copy;
}

/** The result writes new rules, and perhaps a world, into a copy of the scenario that the caller owns. */
export function dialsOf(scenario: Scenario): (scene: Scene, values: Record<string, unknown>) => void {
  const root = formatOf(scenario).schema;
  const dials = new Map<string, Dial>();
  const learn = (name: string): void => {
    const path = ['rules', ...parsePath(name)];
    const field = fieldAt(root, path);
    if (!field) {
      const hint = name.startsWith('rules.') ? ` Leave out "rules.": ${quoted(name.slice('rules.'.length))}.` : '';
      throw fieldError(['dials', name], `is not a dial.${hint}`);
    }
    const schema = schemaAt(root, path) as z.ZodType;
    dials.set(name, { path, schema, test: quickTest(schema), worlds: field.choices && new Map() });
  };
  return (scene, values) => {
    const names = Object.keys(values).filter((name) => values[name] !== undefined);
    for (const name of names) if (!dials.has(name)) learn(name);
    for (const name of names) {
      const { path, schema, test, worlds } = dials.get(name) as Dial;
      // A site's field is a dial only if that site exists.
      if (!valueAt(scene, path.slice(0, -1))) throw new Error(`There is no ${path.join('.')} to edit.`);
      const given = values[name];
      const value = test(given) ? given : validated(schema, given, path);
      scene.rules = withValue(scene.rules, path, 1, value);
      if (!worlds) continue;
      const world = worlds.get(value) ?? applyChanges(scenario, [changeAt(path, value)]).world;
      worlds.set(value, world);
      if (world !== scenario.world) scene.world = world;
    }
  };
}
