// Keeps unsaved work in the browser as it is made, so that nothing which replaces it can destroy it.
import type { Scenario } from '../scenario/common';
import { quoted } from '../scenario/problem';
import { complain, tell } from './notices';
import { deleteDraft, pruneDrafts, saveDraft, saveNamed } from './saves';
import { markSaved, useScenario } from './scenario';

const WRITE_DELAY_MS = 1000;

/** Tells this page's drafts from those of another tab, or of the same tab before a reload. */
const page = `${Date.now()}.${Math.random().toString(36).slice(2)}`;
const idOf = (opening: number): string => `${page}.${opening}`;

let pendingWrite: ReturnType<typeof setTimeout> | undefined;
/** Why the last draft could not be kept. */
let failure: unknown;

async function keep({ scenario, opening }: { scenario: Scenario; opening: number }): Promise<void> {
  clearTimeout(pendingWrite);
  pendingWrite = undefined;
  await saveDraft(idOf(opening), scenario);
  failure = undefined;
}

function keepOpenScenario(): void {
  if (!pendingWrite) return;
  const state = useScenario.getState();
  if (state.unsaved) return void keep(state).catch((error) => (failure = error));
  clearTimeout(pendingWrite);
  pendingWrite = undefined;
}

export function keepDrafts(): void {
  useScenario.subscribe((now, before) => {
    if (now.opening !== before.opening && before.unsaved) {
      const name = quoted(before.scenario.name);
      keep(before).then(
        () => tell(`Your work on ${name} is kept under File, Saved scenarios.`),
        (error) => complain(error, `Your work on ${name} could not be kept, but Undo brings it back.`),
      );
    }
    if (now.unsaved) pendingWrite ??= setTimeout(keepOpenScenario, WRITE_DELAY_MS);
  });
  addEventListener('visibilitychange', keepOpenScenario);
  addEventListener('beforeunload', (event) => {
    keepOpenScenario();
    if (failure && useScenario.getState().unsaved) event.preventDefault();
  });
  pruneDrafts().catch((error) => (failure = error));
}

/** Saves the open scenario under its name, in place of its draft. */
export async function saveByName(): Promise<void> {
  const { scenario, opening } = useScenario.getState();
  await saveNamed(scenario);
  markSaved(scenario);
  await deleteDraft(idOf(opening));
}
