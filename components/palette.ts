import { BrickWall, CircleDashed, Eye, Hand, Leaf, ScanEye, Sparkles, type LucideIcon } from 'lucide-react';
import type { Reason } from '@/lib/analysis/engine';

export interface ResultStyle {
  word: string;
  colour: string;
  /** Pixels on and off; none for a solid line. */
  dash?: readonly [on: number, off: number];
  Icon: LucideIcon;
}

/** Okabe and Ito's colour-blind-safe hues, lightened for a dark ground. No result relies on colour alone. */
export const RESULTS: Record<Reason, ResultStyle> = {
  seen: { word: 'Seen', colour: '#ff7043', Icon: Eye },
  contact: { word: 'Contact', colour: '#ff8fd0', dash: [14, 5], Icon: Hand },
  blocked: { word: 'Blocked', colour: '#56c4ff', Icon: BrickWall },
  'out-of-range': { word: 'Out of range', colour: '#d5dde6', dash: [1, 8], Icon: CircleDashed },
  'outside-cone': { word: 'Outside cone', colour: '#f0ea70', dash: [5, 8], Icon: ScanEye },
  hidden: { word: 'Hidden', colour: '#2fe0a8', dash: [10, 9], Icon: Leaf },
  immune: { word: 'Immune', colour: '#b9a2ff', dash: [2, 14], Icon: Sparkles },
};

export const INK = {
  night: '#0e151d',
  moon: '#f4e7c3',
  muted: '#9fb0c1',
  edge: '#2e3e4f',
  text: '#e9eff5',
  white: '#ffffff',
};
