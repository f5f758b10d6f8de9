import type { AnalysisParts } from '../analysis-view';
import { TimeMarks } from './TimeMarks';
import { TimePanel } from './TimePanel';

export const parts: AnalysisParts = { Panel: TimePanel, Marks: TimeMarks };
