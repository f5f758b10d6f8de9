import { HEAT, RESULTS, ROUTES } from '@/components/ui/palette';
import type { AnalysisParts } from '../analysis-view';
import { RouteMarks } from './RouteMarks';
import { RoutePanel } from './RoutePanel';

export const parts: AnalysisParts = {
  Panel: RoutePanel,
  Marks: RouteMarks,
  swatches: () => [
    ...HEAT,
    ...Object.values(ROUTES).map(({ word, colour }) => ({ word: `${word} route`, colour })),
    { word: 'In sight', colour: RESULTS.seen.colour },
  ],
};
