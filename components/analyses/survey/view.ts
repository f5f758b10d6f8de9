import { Crosshair } from 'lucide-react';
import type { AnalysisView } from '../analysis-view';

export const survey: AnalysisView = {
  label: 'Survey',
  question: 'Where is best to stand?',
  Icon: Crosshair,
  look: { marksGround: true, inspectsSpots: true },
  load: async () => (await import('./parts')).parts,
};
