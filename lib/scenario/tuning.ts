// A scenario's rules without its level: what a game takes home.
import * as z from 'zod';
import { WORLD_KINDS } from '../analysis/engines';
import type { Scenario } from './common';
import { readableVersion } from './document';
import { schemaAt } from './fields';
import { fieldError, validated } from './problem';
import { checkScene, formatOf } from './schemas';

export interface Tuning {
  version: number;
  kind: string;
  rules: object;
}

const envelope = z.strictObject({
  version: z.number().optional(),
  kind: z.enum(WORLD_KINDS),
  rules: z.looseObject({}),
});

/** Defaults are written out, so that a program which reads the file need not know them. */
export function toTuning({ version, world, rules }: Scenario): Tuning {
  return { version, kind: world.kind, rules };
}

/** The scenario with all its rules replaced. A rule that the tuning leaves out takes its default. */
export function withTuning<S extends Scenario>(scenario: S, document: unknown): S {
  readableVersion(document);
  const { kind, rules } = validated(envelope, document);
  if (kind !== scenario.world.kind)
    throw fieldError(['kind'], `this tuning is for a ${kind}, and the scenario is a ${scenario.world.kind}.`);
  const schema = schemaAt(formatOf(scenario).schema, ['rules']) as z.ZodType;
  const tuned = { ...scenario, rules: validated(schema, rules, ['rules']) };
  checkScene(tuned);
  return tuned;
}
