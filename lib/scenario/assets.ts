// Bytes that a scenario names by their hash, so that undo steps, drafts, links and worker requests never copy them.
// The page loads this on demand. Each thread has its own store.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { LIMITS } from './limits';
import { InputError } from './problem';

const held = new Map<string, Uint8Array>();

const MOST_BYTES = { picture: LIMITS.assetBytes, geometry: LIMITS.geometryBytes };

export type AssetKind = keyof typeof MOST_BYTES;

export function refuseOversizedAsset(bytes: number, what: string, kind: AssetKind = 'picture'): void {
  if (bytes > MOST_BYTES[kind])
    throw new InputError(`${what} is larger than the limit of ${MOST_BYTES[kind] / 2 ** 20} MB.`);
}

/** Returns the name by which a scenario refers to these bytes. */
export function addAsset(bytes: Uint8Array, kind: AssetKind = 'picture'): string {
  refuseOversizedAsset(bytes.length, `The ${kind}`, kind);
  const hash = bytesToHex(sha256(bytes));
  if (!held.has(hash)) held.set(hash, bytes);
  return hash;
}

/** Undefined for an asset that was left behind, as by a link. */
export function assetBytes(hash: string): Uint8Array | undefined {
  return held.get(hash);
}
