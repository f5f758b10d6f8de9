// The worker's half of the import dialog, loaded on first use.
import { importLevel, type Imported } from '../formats/importing/build';
import { choicesIn, planWith, type KeptChoices } from '../formats/importing/kept-choices';
import type { Plan } from '../formats/importing/plan';
import { summaryOf, type Contents, type LevelSummary } from '../formats/importing/summary';
import { illustrator } from '../formats/importing/painting/illustrate';
import { mapAmong } from '../formats/picked';
import { readSource } from '../formats/read';
import { baseName } from '../formats/readers/parts';
import type { InputFile, Level } from '../formats/source';
import { isSameLevel, recalledChoices, recalledLevel, type Opened } from '../formats/importing/updating/recall';
import { updateGeometry, type Update } from '../formats/importing/updating/update';
import type { Scenario } from '../scenario/common';
import { assetBytes } from '../scenario/assets';
import { worldPart, type WorldPart } from '../scenario/link';

export interface Importer {
  contents: Contents;
  survey(level: number, kept?: KeptChoices): { summary: LevelSummary; plan: Plan };
  choicesIn(level: number, plan: Plan): KeptChoices;
  build(level: number, plan: Plan): Promise<Imported>;
  /** The world last built or updated, packed as the address and the draft will need it. */
  pack(which: 'imported' | 'update'): WorldPart | undefined;
  assetBytes: typeof assetBytes;
  /** The level that the open scenario came from, or -1; whether that is evident; and how it was read. */
  recall(open: Opened): { level: number; same: boolean; kept: KeptChoices };
  /** Follows `build`, and lays what that made under the open scenario. */
  update(level: number, plan: Plan, open: Scenario): Promise<Update>;
}

export function importerOf(files: InputFile[]): Importer {
  const missing = new Set<string>();
  const { format, levels } = readSource(files, (path) => void missing.add(baseName(path)));
  let built: Imported | undefined;
  let updated: Update | undefined;
  const illustrated = illustrator(files);
  return {
    contents: { map: mapAmong(files).name, format, levels: levels.map(({ name }) => name), missing: [...missing] },
    survey: (level, kept) => ({ summary: summaryOf(levels[level]), plan: planWith(levels[level], kept) }),
    choicesIn: (level, plan) => choicesIn(levels[level], plan),
    build: async (level, plan) => (built = await illustrated(levels[level], await importLevel(levels[level], plan))),
    pack(which) {
      const made = which === 'update' ? updated : built;
      return made && worldPart(made.scenario.world);
    },
    assetBytes,
    recall: (open) => ({
      level: levels.indexOf(recalledLevel(open, levels) as Level),
      same: isSameLevel(open, levels),
      kept: recalledChoices(open),
    }),
    update: async (level, plan, open) => (updated = await updateGeometry(open, levels[level], plan, built as Imported)),
  };
}
