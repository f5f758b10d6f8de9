import { HEAT } from '@/components/ui/palette';
import type { AnalysisParts } from '../analysis-view';
import { PinMarks } from './PinMarks';
import { PinsPanel } from './PinsPanel';

export const parts: AnalysisParts = { Panel: PinsPanel, Marks: PinMarks, swatches: () => HEAT };
