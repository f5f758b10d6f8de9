import type { Setup } from '../analysis/scene';
import type { ViewedScene } from '../analysis/tasks';

type Ticketed<Part> = Omit<Part, 'world' | 'baseline'> & { world: number };

/** A scene whose worlds are tickets: a large world crosses to the worker once, not with every turn of a dial. */
export type Packed = Ticketed<ViewedScene> & { baseline?: Ticketed<Setup> };

/** How many worlds each side remembers: the open one, the one it is compared with, and one in hand. */
export const WORLDS_KEPT = 3;

/** Posted by a worker, beside comlink's own messages, while a job runs. */
export interface ProgressMessage {
  progress: number;
}
