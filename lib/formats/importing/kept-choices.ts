// What the designer changed in a plan, in a form that outlasts reading the files again.
import type { NamedLayer } from '../../scenario/provenance';
import type { Level } from '../source';
import { guessPlan } from './guess';
import { rolesFromNames, rolesToNames } from './named-roles';
import { outlineOf } from './outline';
import type { Plan, Role } from './plan';

export type KeptChoices = Partial<Omit<Plan, 'roles'>> & {
  layers: NamedLayer[];
  /** A tile's label grows when its tileset comes, but its number stays. */
  tiles: { layer: string; value: number; role: Role }[];
};

/** Whatever was left as guessed is no choice: a tileset that comes later may make for a better guess. */
export function choicesIn(level: Level, { roles, ...settings }: Plan): KeptChoices {
  const guess = guessPlan(level);
  const changed = ({ id }: { id: string }): boolean => roles[id] !== guess.roles[id];
  const layers = rolesToNames(level, roles, guess.roles).map(({ name, role, parts }, at) => {
    const outline = outlineOf(level)[at];
    return { name, role: changed(outline) ? role : '', parts: outline.parts.some(changed) ? parts : [] };
  });
  const tiles = outlineOf(level).flatMap(({ label, parts }) =>
    parts.flatMap((part) =>
      'value' in part && changed(part) && roles[part.id]
        ? { layer: label, value: part.value, role: roles[part.id] }
        : [],
    ),
  );
  const others = Object.entries(settings).filter(([key, value]) => value !== guess[key as keyof Plan]);
  return { ...Object.fromEntries(others), layers, tiles };
}

export function planWith(level: Level, kept?: KeptChoices): Plan {
  const guess = guessPlan(level);
  if (!kept) return guess;
  const { layers, tiles, ...settings } = kept;
  const { roles } = rolesFromNames(level, layers, guess.roles);
  for (const { layer, value, role } of tiles) {
    const parts = outlineOf(level).find(({ label }) => label === layer)?.parts;
    const part = parts?.find((part) => 'value' in part && part.value === value);
    if (part) roles[part.id] = role;
  }
  return { ...guess, ...settings, roles };
}
