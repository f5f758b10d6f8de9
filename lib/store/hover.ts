import { create } from 'zustand';
import type { SpotReport } from '../analysis/evaluate';
import type { Point } from '../game/math/point';
import { latestWins } from '../worker/latest-wins';
import { complain } from './notices';
import { verdictWorker } from './results';
import { currentScenario } from './scenario';

interface Hover {
  place: Point;
  pixel: { x: number; y: number };
}

export const useHover = create<{ shown?: Hover & { spot: SpotReport } }>(() => ({}));

let wanted: Hover | undefined;

const refresh = latestWins(async () => {
  const hover = wanted;
  const spot =
    hover &&
    (await verdictWorker.ask((api, pack) => api.inspectSpot(pack(currentScenario()), hover.place)).catch(complain));
  useHover.setState({ shown: wanted && hover && spot ? { ...hover, spot } : undefined });
});

export function hoverOver(hover: Hover | undefined): void {
  if (!hover && !wanted) return;
  wanted = hover;
  refresh();
}
