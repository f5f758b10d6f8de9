import type { Hex } from './hex';
import type { Cell } from './tiling';

export const HEX_LAYOUTS = ['odd-q', 'even-q', 'odd-r', 'even-r'] as const;
export type HexLayout = (typeof HEX_LAYOUTS)[number];

/** How a layout folds axial coordinates into columns and rows. */
export interface Stagger {
  /** Flat tops stagger the columns, and pointy tops the rows. */
  flat: boolean;
  /** 1 where the even ones are pushed along, which rounds the half step up. */
  even: 0 | 1;
}

export const STAGGERS: Record<HexLayout, Stagger> = {
  'odd-q': { flat: true, even: 0 },
  'even-q': { flat: true, even: 1 },
  'odd-r': { flat: false, even: 0 },
  'even-r': { flat: false, even: 1 },
};

export function columnOf({ flat, even }: Stagger, q: number, r: number): number {
  return (flat ? q : q + ((r + even) >> 1)) | 0;
}

export function rowOf({ flat, even }: Stagger, q: number, r: number): number {
  return (flat ? r + ((q + even) >> 1) : r) | 0;
}

export function cellOf(stagger: Stagger, { q, r }: Hex): Cell {
  return { x: columnOf(stagger, q, r), z: rowOf(stagger, q, r) };
}

export function hexOf({ flat, even }: Stagger, { x, z }: Cell): Hex {
  return flat ? { q: x, r: z - ((x + even) >> 1) } : { q: x - ((z + even) >> 1), r: z };
}
