// The worker's half of the import dialog, loaded on first use.
import { importLevel, type Imported } from '../formats/importing/build';
import { choicesIn, planWith, type KeptChoices } from '../formats/importing/kept-choices';
import type { Plan } from '../formats/importing/plan';
import { summaryOf, type Contents, type LevelSummary } from '../formats/importing/summary';
import { illustrator } from '../formats/painting/illustrate';
import { mapAmong } from '../formats/picked';
import { readSource } from '../formats/read';
import { baseName } from '../formats/readers/parts';
import type { InputFile } from '../formats/source';
import { assetBytes } from '../scenario/assets';
import { worldPart, type WorldPart } from '../scenario/link';

export interface Importer {
  contents: Contents;
  survey(level: number, kept?: KeptChoices): { summary: LevelSummary; plan: Plan };
  choicesIn(level: number, plan: Plan): KeptChoices;
  build(level: number, plan: Plan): Promise<Imported>;
  /** The world last built, packed as the address and the draft will need it. */
  pack(): WorldPart | undefined;
  assetBytes: typeof assetBytes;
}

export function importerOf(files: InputFile[]): Importer {
  const missing = new Set<string>();
  const { format, levels } = readSource(files, (path) => void missing.add(baseName(path)));
  let built: Imported | undefined;
  const illustrated = illustrator(files);
  return {
    contents: { map: mapAmong(files).name, format, levels: levels.map(({ name }) => name), missing: [...missing] },
    survey: (level, kept) => ({ summary: summaryOf(levels[level]), plan: planWith(levels[level], kept) }),
    choicesIn: (level, plan) => choicesIn(levels[level], plan),
    build: async (level, plan) => (built = await illustrated(levels[level], await importLevel(levels[level], plan))),
    pack: () => built && worldPart(built.scenario.world),
    assetBytes,
  };
}
