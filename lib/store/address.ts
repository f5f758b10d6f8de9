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
/** Edits that the address had not caught up with when the page was left. */
const UNWRITTEN = 'sightline.unwritten';

let pendingWrite: ReturnType<typeof setTimeout> | undefined;

function cancelWrite(): void {
  clearTimeout(pendingWrite);
  pendingWrite = undefined;
}

function writeAddress(): void {
  cancelWrite();
  const fragment = encodeFragment(currentScenario());
  const fits = fragment.length <= MAX_FRAGMENT;
  // After a reload, unsaved work is still known to be so.
  history.replaceState({ ...history.state, unsaved: useScenario.getState().unsaved }, '', fits ? fragment : OVERSIZED);
  if (fits) return;
  set(OVERSIZED, fragment).catch(() =>
    complain('This scenario is too large for the address, and the browser would not store it. Save it as a file.'),
  );
}

// A reload asks for the address it had before the page was told, so the last edits travel separately.
function keepUnwritten(): void {
  if (!pendingWrite) return;
  sessionStorage.setItem(
    UNWRITTEN,
    JSON.stringify({
      address: location.hash,
      fragment: encodeFragment(currentScenario()),
      unsaved: useScenario.getState().unsaved,
    }),
  );
}

function takeUnwritten(): { fragment: string; unsaved: boolean } | undefined {
  try {
    const kept = JSON.parse(sessionStorage.getItem(UNWRITTEN) ?? '{}');
    sessionStorage.removeItem(UNWRITTEN);
    return kept.address === location.hash ? kept : undefined;
  } catch {
    // Storage is blocked, so nothing was kept.
    return undefined;
  }
}

async function openAddress(): Promise<void> {
  cancelWrite();
  try {
    const stored = location.hash === OVERSIZED ? await get<string>(OVERSIZED) : undefined;
    const unwritten = takeUnwritten();
    const fragment = unwritten?.fragment ?? stored ?? location.hash;
    if (fragment === OVERSIZED)
      throw new Error('It was too large for a link and stayed in the sender’s browser. Ask for the file.');
    if (fragment !== '') {
      const scenario = await decodeLink(fragment);
      dismissNotice();
      openScenario(scenario, unwritten?.unsaved ?? history.state?.unsaved === true);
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
  addEventListener('hashchange', () => void openAddress());
  addEventListener('pagehide', keepUnwritten);
  await openAddress();
}

export function shareLink(): string {
  return location.href.split('#')[0] + encodeFragment(currentScenario());
}
