import { CHANGES } from '@/components/ui/palette';
import type { AnalysisParts } from '../analysis-view';
import { CompareMarks } from './CompareMarks';
import { ComparePanel } from './ComparePanel';

export const parts: AnalysisParts = { Panel: ComparePanel, Marks: CompareMarks, swatches: () => CHANGES.slice(1) };
