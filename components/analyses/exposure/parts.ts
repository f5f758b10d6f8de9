import { HEAT, OUTLINED } from '@/components/ui/palette';
import { useAnalysis } from '@/lib/store/analysis';
import type { AnalysisParts } from '../analysis-view';
import { ExposureMarks } from './ExposureMarks';
import { ExposurePanel } from './ExposurePanel';

export const parts: AnalysisParts = {
  Panel: ExposurePanel,
  Marks: ExposureMarks,
  swatches: () => (useAnalysis.getState().answers.outlines ? OUTLINED : HEAT),
};
