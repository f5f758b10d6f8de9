import { create } from 'zustand';
import type { Table, TableName } from '../formats/tables';
import type { Scenario } from '../scenario/common';
import type { Outcome } from '../worker/run-job';
import { startWorker } from './results';

interface Order {
  name: TableName;
  scenario: Scenario;
}

/** The tables asked for and not yet made. The first is under way, and `progress` is its share. */
export const useTables = create<{ orders: Order[]; progress?: number }>(() => ({ orders: [] }));

/** Starts with the first export, and holds up neither the verdicts nor the analysis on show. */
const worker = startWorker((progress) => useTables.setState({ progress }));

/** Tables are made in turn, as two at once would share the worker's maps. */
let latest: Promise<unknown> = Promise.resolve();

const isWanted = (order: Order): boolean => useTables.getState().orders.includes(order);

async function make(order: Order): Promise<Table | undefined> {
  try {
    const outcome = await worker.ask<Outcome<Table>>(async (api, pack) =>
      isWanted(order) ? api.table(order.name, pack(order.scenario)) : { cancelled: true },
    );
    if (!isWanted(order) || 'cancelled' in outcome) return undefined;
    if ('refusal' in outcome) throw new Error(outcome.refusal);
    return outcome.value;
  } finally {
    useTables.setState(({ orders }) => ({ orders: orders.filter((each) => each !== order), progress: undefined }));
  }
}

/** Undefined if it is cancelled. */
export function tableOf(name: TableName, scenario: Scenario): Promise<Table | undefined> {
  const order = { name, scenario };
  useTables.setState(({ orders }) => ({ orders: [...orders, order] }));
  const table = latest.then(() => make(order));
  latest = Promise.allSettled([table]).then(() => undefined);
  return table;
}

/** Drops the table under way. Any that are waiting go ahead. */
export function cancelTable(): void {
  useTables.setState(({ orders }) => ({ orders: orders.slice(1), progress: undefined }));
  void worker.ask((api) => api.cancel());
}
