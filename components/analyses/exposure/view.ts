import { Flame } from 'lucide-react';
import type { AnalysisView } from '../analysis-view';

export const exposure: AnalysisView = {
  label: 'Exposure',
  question: 'Where is it safe?',
  Icon: Flame,
  look: { marksGround: true, framesReach: true, inspectsSpots: true },
  load: async () => (await import('./parts')).parts,
};
