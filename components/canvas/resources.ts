import { useEffect } from 'react';

/** Frees a geometry, material or texture when it is replaced or no longer shown. */
export function useDisposable<Resource extends { dispose(): void }>(resource: Resource): Resource {
  useEffect(() => () => resource.dispose(), [resource]);
  return resource;
}

/** Buffers grow in powers of two, so that most edits refill one rather than make another. */
export function capacityFor(count: number, smallest: number): number {
  return Math.max(smallest, 2 ** Math.ceil(Math.log2(count)));
}
