import { awaited } from '@/components/ui/deferred';
import type { Job } from '@/lib/analysis/job';
import { perObject } from '@/lib/game/math/memo';
import { create } from 'zustand';

const SLICE_MS = 12;

async function inSlices<Result>(job: Job<Result>): Promise<Result> {
  for (;;) {
    const pause = performance.now() + SLICE_MS;
    do {
      const step = job.next();
      if (step.done) return step.value;
    } while (performance.now() < pause);
    await new Promise((resume) => setTimeout(resume));
  }
}

interface Gradual<Key, Result> {
  /** Undefined until the work is done. */
  now(key: Key): Result | undefined;
  /** The same, and it renders again when the work is done. */
  use(key: Key): Result | undefined;
}

/** Work that the page itself needs for each object. It starts when first asked for, and goes on between frames. */
export function betweenFrames<Key extends object, Result>(work: (key: Key) => Job<Result>): Gradual<Key, Result> {
  const stateOf = perObject((key: Key) => {
    const store = create<{ result?: Result }>(() => ({}));
    // It may be asked for while rendering, when no store may be set.
    queueMicrotask(() => void awaited(inSlices(work(key)).then((result) => store.setState({ result }))));
    return store;
  });
  return { now: (key) => stateOf(key).getState().result, use: (key) => stateOf(key)(({ result }) => result) };
}
