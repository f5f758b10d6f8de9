import { create } from 'zustand';
import type { Enclosures } from '../formats/report/report';
import type { Table, TableName } from '../formats/tables';
import type { Scenario } from '../scenario/common';
import type { Outcome } from '../worker/run-job';
import { startWorker } from './results';

interface Order {
  name: string;
  scenario: Scenario;
}

/** The tables asked for and not yet made. The first is under way, and `progress` is its share. */
export const useTables = create<{ orders: Order[]; progress?: number }>(() => ({ orders: [] }));

/** Starts with the first export, and holds up neither the verdicts nor the analysis on show. */
const worker = startWorker((progress) => useTables.setState({ progress }));

/** Tables are made in turn, as two at once would share the worker's maps. */
let latest: Promise<unknown> = Promise.resolve();

const isWanted = (order: Order): boolean => useTables.getState().orders.includes(order);

type Request<Made> = Parameters<typeof worker.ask<Outcome<Made>>>[0];

async function make<Made>(order: Order, request: Request<Made>): Promise<Made | undefined> {
  try {
    const outcome = await worker.ask<Outcome<Made>>(async (api, pack) =>
      isWanted(order) ? request(api, pack) : { cancelled: true },
    );
    if (!isWanted(order) || 'cancelled' in outcome) return undefined;
    if ('refusal' in outcome) throw new Error(outcome.refusal);
    return outcome.value;
  } finally {
    useTables.setState(({ orders }) => ({ orders: orders.filter((each) => each !== order), progress: undefined }));
  }
}

/** Undefined if it is cancelled. */
function inTurn<Made>(order: Order, request: Request<Made>): Promise<Made | undefined> {
  useTables.setState(({ orders }) => ({ orders: [...orders, order] }));
  const table = latest.then(() => make(order, request));
  latest = Promise.allSettled([table]).then(() => undefined);
  return table;
}

export const tableOf = (name: TableName, scenario: Scenario): Promise<Table | undefined> =>
  inTurn<Table>({ name, scenario }, (api, pack) => api.table(name, pack(scenario)));

export const reportOf = (scenario: Scenario, enclosures: Enclosures): Promise<string | undefined> =>
  inTurn<string>({ name: 'report', scenario }, (api, pack) => api.report(pack(scenario), enclosures));

/** Drops the table under way. Any that are waiting go ahead. */
export function cancelTable(): void {
  useTables.setState(({ orders }) => ({ orders: orders.slice(1), progress: undefined }));
  void worker.ask((api) => api.cancel());
}
