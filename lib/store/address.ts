import { get, set } from 'idb-keyval';
import { parseScenario } from '../scenario/document';
import { exampleDocument, EXAMPLES } from '../scenario/examples';
import { decodeLink, encodeFragment } from '../scenario/link';
import { complain, dismissNotice } from './notices';
import { currentScenario, openScenario, useScenario } from './scenario';

/** Browsers refuse frequent changes of address, so edits are gathered for this long. */
const WRITE_DELAY_MS = 400;
/** Browsers refuse an address much longer than this. A larger scenario waits in this browser's storage instead. */
const MAX_FRAGMENT = 1_000_000;
const OVERSIZED = '#stored';
const LAST_STATE = 'sightline.last';

/** What was open when the page was left. */
interface LastState {
  address: string;
  fragment?: string;
  unsaved: boolean;
}

let pendingWrite: ReturnType<typeof setTimeout> | undefined;
let writtenFragment: string | undefined;

function cancelWrite(): void {
  clearTimeout(pendingWrite);
  pendingWrite = undefined;
}

function writeAddress(): void {
  cancelWrite();
  const fragment = encodeFragment(currentScenario());
  writtenFragment = fragment;
  const fits = fragment.length <= MAX_FRAGMENT;
  // After a reload, unsaved work is still known to be so.
  history.replaceState({ ...history.state, unsaved: useScenario.getState().unsaved }, '', fits ? fragment : OVERSIZED);
  if (fits) return;
  set(OVERSIZED, fragment).catch(() =>
    complain('This scenario is too large for the address, and the browser would not store it. Save it as a file.'),
  );
}

// A reload asks for the address it had when it began, which may be a write behind. So the last state travels separately.
function keepLastState(): void {
  const fragment = pendingWrite ? encodeFragment(currentScenario()) : writtenFragment;
  const state: LastState = { address: location.hash, fragment, unsaved: useScenario.getState().unsaved };
  try {
    sessionStorage.setItem(LAST_STATE, JSON.stringify(state));
  } catch {
    // Storage is blocked or full, which leaves the address.
  }
}

function takeLastState(): LastState | undefined {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  try {
    const kept: LastState | null = JSON.parse(sessionStorage.getItem(LAST_STATE) ?? 'null');
    sessionStorage.removeItem(LAST_STATE);
    return kept?.fragment && (arrival.type === 'reload' || kept.address === location.hash) ? kept : undefined;
  } catch {
    // Storage is blocked, so nothing was kept.
    return undefined;
  }
}

async function openAddress(hash: string, last?: LastState): Promise<void> {
  cancelWrite();
  try {
    const stored = hash === OVERSIZED ? await get<string>(OVERSIZED) : undefined;
    const fragment = last?.fragment ?? stored ?? hash;
    if (fragment === OVERSIZED)
      throw new Error('It was too large for a link and stayed in the sender’s browser. Ask for the file.');
    if (fragment !== '') {
      const scenario = await decodeLink(fragment);
      dismissNotice();
      openScenario(scenario, last?.unsaved ?? history.state?.unsaved === true);
    }
  } catch (error) {
    complain(error, 'Could not open the link.');
  }
  if (!currentScenario()) openScenario(await parseScenario(await exampleDocument(EXAMPLES[0])));
  writeAddress();
}

/** Opens the scenario in the address, and from then on keeps the two in step. */
export async function followAddress(): Promise<void> {
  useScenario.subscribe(() => (pendingWrite ??= setTimeout(writeAddress, WRITE_DELAY_MS)));
  // The event comes late, and a write may have replaced the address by then.
  addEventListener('hashchange', ({ newURL }) => void openAddress(new URL(newURL).hash));
  addEventListener('pagehide', keepLastState);
  await openAddress(location.hash, takeLastState());
}

export function shareLink(): string {
  return location.href.split('#')[0] + encodeFragment(currentScenario());
}
