// Bytes that a scenario names by their hash, so that undo steps, drafts, links and worker requests never copy them.
// The page loads this on demand. Each thread has its own store.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { LIMITS } from './limits';
import { InputError } from './problem';

const held = new Map<string, Uint8Array>();

export function refuseOversizedAsset(bytes: number, what: string): void {
  if (bytes > LIMITS.assetBytes)
    throw new InputError(`${what} is larger than the limit of ${LIMITS.assetBytes / 2 ** 20} MB.`);
}

/** Returns the name by which a scenario refers to these bytes. */
export function addAsset(bytes: Uint8Array): string {
  refuseOversizedAsset(bytes.length, 'The picture');
  const hash = bytesToHex(sha256(bytes));
  if (!held.has(hash)) held.set(hash, bytes);
  return hash;
}

/** Undefined for an asset that was left behind, as by a link. */
export function assetBytes(hash: string): Uint8Array | undefined {
  return held.get(hash);
}
