import { NoAnswer, type Job } from '../analysis/job';

export type Outcome<Value = unknown> = { value: Value } | { refusal: string } | { cancelled: true };

/** Work that fits in one slice always finishes, so a drag gets answers however fast it cancels. */
const FIRST_SLICE_MS = 150;
const SLICE_MS = 40;

/** Runs a job in slices, letting messages in between them. */
export async function runJob<Value>(
  job: Job<Value>,
  report: (share: number) => void,
  cancelled: () => boolean,
): Promise<Outcome<Value>> {
  try {
    for (let pause = performance.now() + FIRST_SLICE_MS; ;) {
      const step = job.next();
      if (step.done) return { value: step.value };
      if (performance.now() < pause) continue;
      report(step.value);
      await new Promise((resume) => setTimeout(resume));
      if (cancelled()) return { cancelled: true };
      pause = performance.now() + SLICE_MS;
    }
  } catch (error) {
    if (error instanceof NoAnswer) return { refusal: error.message };
    throw error;
  }
}
