import type { AnalysisParts } from '../analysis-view';
import { SneakMarks } from './SneakMarks';
import { SneakPanel } from './SneakPanel';

export const parts: AnalysisParts = {
  Panel: SneakPanel,
  Marks: SneakMarks,
  dock: {
    useTimeline: () => undefined,
    rows: [],
  },
};
