// The importer for a 3D model, which is one level.
import { importModel } from '../formats/importing/mesh/build';
import { modelChoices, modelPlan } from '../formats/importing/mesh/choices';
import { modelSummary } from '../formats/importing/mesh/summary';
import { isSameModel, updateFromModel } from '../formats/importing/mesh/update';
import { recalledChoices } from '../formats/importing/updating/recall';
import { mapAmong } from '../formats/picked';
import { readModelAmong } from '../formats/read-model';
import { baseName } from '../formats/readers/parts';
import type { InputFile } from '../formats/source';
import type { Reading } from './reading';

export async function modelReading(files: InputFile[], report?: (share: number) => void): Promise<Reading> {
  const model = await readModelAmong(files);
  const map = baseName(mapAmong(files).name);
  return {
    contents: { map, format: model.format, levels: [map], missing: [] },
    survey: (_, kept) => ({ summary: modelSummary(model), plan: modelPlan(model, kept) }),
    choicesIn: (_, plan) => modelChoices(model, plan),
    build: (_, plan) => importModel(model, map, plan, report),
    recall: (open) => ({ level: 0, same: isSameModel(open, map), kept: recalledChoices(open) }),
    update: (_, plan, open, built) => updateFromModel(open, model, plan, built),
  };
}
