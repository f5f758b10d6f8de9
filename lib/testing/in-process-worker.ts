import { serve } from '../worker/api';

/** Stands in for `Worker`: the real worker's code on this thread, with every message cloned and delivered later. */
export class InProcessWorker extends EventTarget {
  /** Oldest first. */
  static started: InProcessWorker[] = [];
  readonly received: unknown[] = [];
  private readonly inside = new EventTarget();
  private stopped = false;

  constructor() {
    super();
    InProcessWorker.started.push(this);
    serve(Object.assign(this.inside, { postMessage: (message: unknown) => this.deliver(this, message) }));
  }

  private deliver(to: EventTarget, message: unknown): void {
    const data = structuredClone(message);
    queueMicrotask(() => this.stopped || to.dispatchEvent(new MessageEvent('message', { data })));
  }

  postMessage(message: unknown): void {
    this.received.push(message);
    this.deliver(this.inside, message);
  }

  /** Like a real worker that is killed, it sends no event. */
  terminate(): void {
    this.stopped = true;
  }

  crash(): void {
    this.terminate();
    this.dispatchEvent(new Event('error'));
  }
}
