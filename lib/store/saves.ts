// Scenarios kept in this browser. Each is stored as its link, so whatever opens old links opens old saves.
import { createStore, del, entries, set } from 'idb-keyval';
import type { Scenario } from '../scenario/common';
import { encodeFragment } from '../scenario/link';

export interface Save {
  key: string;
  name: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  fragment: string;
}

// Earlier releases' saves are found by these names.
const store = createStore('sightline', 'scenarios');
const NAMED = 'named:';
const DRAFT = 'draft:';

export const DRAFTS_KEPT = 30;

export const isDraft = ({ key }: Save): boolean => key.startsWith(DRAFT);

/** Puts a failure of storage into words that say what to do. */
async function inStorage<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    const full = (cause as Error | null)?.name === 'QuotaExceededError';
    const fault = full
      ? 'This browser’s storage is full. Delete some saved scenarios, or export this one as a file.'
      : 'This browser is blocking storage. Allow site data for this page, or export the scenario as a file.';
    throw new Error(fault, { cause });
  }
}

/** Newest first. */
export function listSaves(): Promise<Save[]> {
  return inStorage(async () =>
    (await entries<string, Omit<Save, 'key'>>(store))
      .map(([key, save]) => ({ ...save, key }))
      .sort((a, b) => b.savedAt - a.savedAt),
  );
}

export function deleteSave({ key }: Pick<Save, 'key'>): Promise<void> {
  return inStorage(() => del(key, store));
}

function put(key: string, scenario: Scenario): Promise<void> {
  const save = { name: scenario.name, savedAt: Date.now(), fragment: encodeFragment(scenario) };
  return inStorage(() => set(key, save, store));
}

/** Replaces any save of the same name. */
export function saveNamed(scenario: Scenario): Promise<void> {
  return put(NAMED + scenario.name, scenario);
}

export function saveDraft(id: string, scenario: Scenario): Promise<void> {
  return put(DRAFT + id, scenario);
}

export function deleteDraft(id: string): Promise<void> {
  return deleteSave({ key: DRAFT + id });
}

export async function pruneDrafts(): Promise<void> {
  await Promise.all((await listSaves()).filter(isDraft).slice(DRAFTS_KEPT).map(deleteSave));
}
