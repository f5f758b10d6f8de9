// A scenario's file carries its assets as base64, and opening it takes them out again.
import { Base64 } from 'js-base64';
import * as z from 'zod';
import { addAsset, assetBytes, refuseOversizedAsset } from './assets';
import { assetsOf, type Scenario } from './common';
import { fieldError, validated } from './problem';

const carried = z.record(z.string(), z.string());

function hashOnceAdded(base64: string): string | undefined {
  try {
    return addAsset(Base64.toUint8Array(base64));
  } catch {
    return undefined;
  }
}

/** Keeps those of a file's assets that its scenario names. */
export function takeAssets(scenario: Scenario, input: unknown): void {
  const assets = validated(carried, input, ['assets']);
  const named = assetsOf(scenario).filter((hash) => hash in assets);
  const bytes = named.reduce((sum, hash) => sum + Math.floor((assets[hash].length * 3) / 4) - 2, 0);
  refuseOversizedAsset(bytes, 'assets: what the file carries');
  for (const hash of named) {
    if (hashOnceAdded(assets[hash]) !== hash)
      throw fieldError(
        ['assets'],
        `${hash.slice(0, 8)}… is damaged: its data does not match its hash. Export the file again, or delete "assets" to open it without.`,
      );
  }
}

/** The `assets` of a scenario's file. Any that were left behind stay only named. */
export function carriedAssets(scenario: Scenario): Record<string, string> | undefined {
  const entries = assetsOf(scenario).flatMap((hash) => {
    const bytes = assetBytes(hash);
    return bytes ? [[hash, Base64.fromUint8Array(bytes)]] : [];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
