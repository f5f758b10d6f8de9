import type { Cell, Opaque, Size, Tiling } from './tiling';
import { isOnBoard } from './tiling';

export const FOG = { hidden: 0, explored: 1, visible: 2 } as const;
export type FogState = keyof typeof FOG;

const STATE_NAMES = Object.keys(FOG) as FogState[];

/** What a side sees now and has seen before. Off the map, reads give hidden and writes do nothing. */
export class FogOfWar {
  /** Values of `FOG`, row by row. */
  readonly states: Uint8Array;
  private readonly size: Size;

  constructor({ columns, rows }: Size) {
    this.size = { columns, rows };
    this.states = new Uint8Array(columns * rows);
  }

  stateAt(x: number, z: number): FogState {
    return isOnBoard(this.size, { x, z }) ? STATE_NAMES[this.states[z * this.size.columns + x]] : 'hidden';
  }

  isVisible(x: number, z: number): boolean {
    return this.stateAt(x, z) === 'visible';
  }

  /** True of visible cells too. */
  isExplored(x: number, z: number): boolean {
    return this.stateAt(x, z) !== 'hidden';
  }

  /** A visible cell stays visible. */
  markExplored(x: number, z: number): void {
    this.raise(x, z, FOG.explored);
  }

  /** Makes the viewers' merged fields visible, and the rest of what was visible explored. */
  reveal(viewers: Iterable<Cell & { radius: number }>, tiling: Tiling, opaque: Opaque): void {
    this.dim();
    const show = (x: number, z: number): void => this.raise(x, z, FOG.visible);
    for (const viewer of viewers) tiling.eachVisible(viewer, viewer.radius, this.size, opaque, show);
  }

  /** As `reveal`, for cells worked out elsewhere. Every viewer's cells go in one call. */
  applyVisible(cells: Iterable<Cell>): void {
    this.dim();
    for (const { x, z } of cells) this.raise(x, z, FOG.visible);
  }

  /** The only way back to hidden. */
  clear(): void {
    this.states.fill(FOG.hidden);
  }

  private dim(): void {
    const { states } = this;
    for (let at = states.indexOf(FOG.visible); at >= 0; at = states.indexOf(FOG.visible, at + 1)) {
      states[at] = FOG.explored;
    }
  }

  private raise(x: number, z: number, state: number): void {
    const at = z * this.size.columns + x;
    if (isOnBoard(this.size, { x, z }) && this.states[at] < state) this.states[at] = state;
  }
}
