import type { Engine } from '../../analysis/engine';
import type { Job } from '../../analysis/job';
import type { Scenario } from '../../scenario/common';
import { toFileText } from '../../scenario/document';
import { toCSharp } from './csharp';
import { describeTuning, type Description } from './description';
import { toGdScript } from './gdscript';

/** By the ending of each one's files. */
export const LANGUAGES = {
  cs: toCSharp,
  gd: toGdScript,
  json: ({ about, values }: Description): string => toFileText({ about, ...values }),
};

export type Language = keyof typeof LANGUAGES;

export function* forTheEngine(engine: Engine, scenario: Scenario, language: Language): Job<string> {
  return LANGUAGES[language](yield* describeTuning(engine, scenario));
}
