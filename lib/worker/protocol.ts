import type { Scene } from '../analysis/engine';

/** A scene whose world is a ticket: a large world crosses to the worker once, not with every turn of a dial. */
export type Packed = Omit<Scene, 'world'> & { world: number };

/** How many worlds each side remembers: the open one, the one it is compared with, and one in hand. */
export const WORLDS_KEPT = 3;
