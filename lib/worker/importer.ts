// The worker's half of the import dialog, loaded on first use.
import { importLevel, type Built } from '../formats/importing/build';
import { choicesIn, planWith, type KeptChoices } from '../formats/importing/kept-choices';
import type { Plan } from '../formats/importing/plan';
import { summaryOf, type Contents, type LevelSummary } from '../formats/importing/summary';
import { illustrator } from '../formats/importing/painting/illustrate';
import { mapAmong } from '../formats/picked';
import { readSource } from '../formats/read';
import { MissingFiles } from '../formats/readers/models/model';
import { isModel } from '../formats/readers/models/read';
import { baseName } from '../formats/readers/parts';
import type { InputFile, Level } from '../formats/source';
import { isSameLevel, recalledChoices, recalledLevel, type Opened } from '../formats/importing/updating/recall';
import { updateGeometry, type Update } from '../formats/importing/updating/update';
import type { Scenario } from '../scenario/common';
import { assetBytes } from '../scenario/assets';
import { worldPart, type WorldPart } from '../scenario/link';

/** What a format makes of the files. */
export interface Reading {
  contents: Contents;
  survey(level: number, kept?: KeptChoices): { summary: LevelSummary; plan: Plan };
  choicesIn(level: number, plan: Plan): KeptChoices;
  build(level: number, plan: Plan): Promise<Built>;
  /** The level that the open scenario came from, or -1; whether that is evident; and how it was read. */
  recall(open: Opened): { level: number; same: boolean; kept: KeptChoices };
  update(level: number, plan: Plan, open: Scenario, built: Built): Promise<Update>;
}

export interface Importer extends Omit<Reading, 'update'> {
  /** The world last built or updated, packed as the address and the draft will need it. */
  pack(which: 'imported' | 'update'): WorldPart | undefined;
  assetBytes: typeof assetBytes;
  /** Follows `build`, and lays what that made under the open scenario. */
  update(level: number, plan: Plan, open: Scenario): Promise<Update>;
}

function mapReading(files: InputFile[]): Reading {
  const missing = new Set<string>();
  const { format, levels } = readSource(files, (path) => void missing.add(baseName(path)));
  const illustrated = illustrator(files);
  return {
    contents: { map: mapAmong(files).name, format, levels: levels.map(({ name }) => name), missing: [...missing] },
    survey: (level, kept) => ({ summary: summaryOf(levels[level]), plan: planWith(levels[level], kept) }),
    choicesIn: (level, plan) => choicesIn(levels[level], plan),
    build: async (level, plan) => illustrated(levels[level], await importLevel(levels[level], plan)),
    recall: (open) => ({
      level: levels.indexOf(recalledLevel(open, levels) as Level),
      same: isSameLevel(open, levels),
      kept: recalledChoices(open),
    }),
    update: (level, plan, open, built) => updateGeometry(open, levels[level], plan, built),
  };
}

/** Without files that the level cannot be read without, it gives their names. */
export async function importerOf(files: InputFile[], report: (share: number) => void): Promise<Importer | string[]> {
  let reading: Reading;
  try {
    reading = isModel(mapAmong(files)) ? await (await import('./model-importer')).modelReading(files, report) : mapReading(files);
  } catch (error) {
    if (error instanceof MissingFiles) return error.names.map(baseName);
    throw error;
  }
  let built: Built | undefined;
  let updated: Update | undefined;
  return {
    ...reading,
    build: async (level, plan) => (built = await reading.build(level, plan)),
    pack(which) {
      const made = which === 'update' ? updated : built;
      return made && worldPart(made.scenario.world);
    },
    assetBytes,
    update: async (level, plan, open) => (updated = await reading.update(level, plan, open, built as Built)),
  };
}
