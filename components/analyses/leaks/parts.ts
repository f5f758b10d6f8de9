import type { AnalysisParts } from '../analysis-view';
import { LeakMarks } from './LeakMarks';
import { LeaksPanel } from './LeaksPanel';

export const parts: AnalysisParts = { Panel: LeaksPanel, Marks: LeakMarks };
