import { GitCompareArrows } from 'lucide-react';
import type { AnalysisView } from '../analysis-view';

export const compare: AnalysisView = {
  label: 'Compare',
  question: 'What did my change do?',
  Icon: GitCompareArrows,
  look: { marksGround: true, framesReach: true, inspectsSpots: true },
  load: async () => (await import('./parts')).parts,
};
