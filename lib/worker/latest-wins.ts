/**
 * Runs a task at most once at a time. However many calls arrive during a run, one more run follows it, so a drag
 * never builds a queue. The task reads the newest input for itself.
 */
export function latestWins(task: () => Promise<void>): () => void {
  let revision = 0;
  let running = false;
  const drain = async (): Promise<void> => {
    running = true;
    try {
      for (let done = -1; done !== revision;) {
        done = revision;
        await task();
      }
    } finally {
      running = false;
    }
  };
  return () => {
    revision++;
    if (!running) void drain();
  };
}
