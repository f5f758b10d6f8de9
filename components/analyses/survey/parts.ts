import { STANDINGS } from '@/components/ui/palette';
import type { AnalysisParts } from '../analysis-view';
import { SurveyMarks } from './SurveyMarks';
import { SurveyPanel } from './SurveyPanel';

export const parts: AnalysisParts = { Panel: SurveyPanel, Marks: SurveyMarks, swatches: () => STANDINGS };
