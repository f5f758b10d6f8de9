import { create } from 'zustand';
import type { Path } from '../analysis/engine';

/** How the scenario is being looked at. None of it is saved. */
export interface View {
  selection?: Path;
  /** The predator whose line is explained. */
  line: number;
  topDown: boolean;
  footprints: boolean;
  walkCells: boolean;
  walking: boolean;
  /** Until the designer first drags something, a hint says to. */
  hasDragged: boolean;
  /** Counts requests to frame the actors. */
  framings: number;
}

export const useView = create<View>(() => ({
  line: 0,
  topDown: false,
  footprints: false,
  walkCells: false,
  walking: false,
  hasDragged: false,
  framings: 0,
}));

export function frameActors(): void {
  useView.setState(({ framings }) => ({ framings: framings + 1 }));
}

export function select(selection: Path | undefined): void {
  useView.setState(({ line }) => ({ selection, line: selection?.[0] === 'predators' ? Number(selection[1]) : line }));
}
