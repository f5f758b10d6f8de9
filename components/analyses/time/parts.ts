import { useAnswer } from '@/lib/store/analysis';
import type { AnalysisParts } from '../analysis-view';
import { TimeMarks } from './TimeMarks';
import { TimePanel } from './TimePanel';

export const parts: AnalysisParts = {
  Panel: TimePanel,
  Marks: TimeMarks,
  dock: { useTimeline: () => useAnswer('time') },
};
