import { roundTo, type Point } from '../game/math/point';
import type { Obstruction } from './engine';

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** At most this many decimals, with no trailing zeros. */
export function brief(value: number, decimals = 2): string {
  return String(roundTo(value, decimals));
}

export const placeText = ({ x, z }: Point): string => `(${brief(x, 1)}, ${brief(z, 1)})`;

export function percent(share: number, decimals = 0): string {
  return `${(share * 100).toFixed(decimals)}%`;
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`;
}

/** Two numbers that are being compared, with one decimal or as many more as it takes to tell them apart. */
export function contrasted(a: number, b: number): [string, string] {
  let decimals = 1;
  while (decimals < 4 && a !== b && a.toFixed(decimals) === b.toFixed(decimals)) decimals++;
  return [a.toFixed(decimals), b.toFixed(decimals)];
}

const OBSTRUCTIONS: Record<Obstruction, string> = {
  rock: 'a rock',
  log: 'a log',
  bramble: 'a bramble',
  tree: 'a tree',
  wall: 'a wall',
  'map-rim': 'the rim of the map',
  'off-map': 'the void beyond the map',
  'board-edge': 'the edge of the board',
  building: 'a building',
  'fuel-tank': 'a fuel tank',
  water: 'water',
  cliff: 'a cliff',
};

export const obstructionText = (obstruction: Obstruction): string => OBSTRUCTIONS[obstruction];
