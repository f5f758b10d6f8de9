import type { Table, TableName } from '../formats/tables';
import type { Outcome } from '../worker/run-job';
import { startWorker } from './results';
import { currentScenario } from './scenario';

/** Starts with the first export, and holds up neither the verdicts nor the analysis on show. */
const worker = startWorker();

export async function tableOf(name: TableName): Promise<Table> {
  const scenario = currentScenario();
  const outcome = await worker.ask<Outcome<Table>>((api, pack) => api.table(name, pack(scenario)));
  if ('value' in outcome) return outcome.value;
  throw new Error('refusal' in outcome ? outcome.refusal : 'It was cancelled.');
}
