// A 3D level from its file's bytes to its first verdict and its first exposure map.
import { engineFor } from '../lib/analysis/engines';
import { exposure } from '../lib/analysis/exposure/exposure';
import { finish } from '../lib/analysis/job';
import type { InputFile } from '../lib/formats/source';
import { keepGeometry } from '../lib/game/mesh/geometry';
import { assetBytes } from '../lib/scenario/assets';
import type { ScenarioOf } from '../lib/scenario/common';
import { unpackGeometry } from '../lib/scenario/mesh/unpacking';
import { importerOf } from '../lib/worker/importer';
import { stopwatch } from './harness';

/** The scenario as another worker gets it, with a copy of the geometry on which nothing has been worked out. */
function handedTo(worker: string, scenario: ScenarioOf<'mesh'>): ScenarioOf<'mesh'> {
  const geometry = `${scenario.world.geometry} ${worker}`;
  keepGeometry(geometry, unpackGeometry(assetBytes(scenario.world.geometry) as Uint8Array));
  return { ...scenario, world: { ...scenario.world, geometry } };
}

export async function timeOpening(files: InputFile[]): Promise<void> {
  const { step, times } = stopwatch();
  const importer = await step('read', () => importerOf(files));
  const { plan } = await step('guess', () => importer.survey(0));
  const scenario = (await step('build', () => importer.build(0, plan))).scenario as ScenarioOf<'mesh'>;
  const engine = await engineFor(scenario);
  await step('first verdict', () => engine.evaluate(handedTo('verdicts', scenario)));
  if (scenario.predators.length > 0)
    await step('first exposure map', () => finish(exposure(engine, handedTo('maps', scenario))));
  console.log(`  ${times.join(', ')}`);
}
