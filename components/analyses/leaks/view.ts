import { Droplets } from 'lucide-react';
import type { AnalysisView } from '../analysis-view';

export const leaks: AnalysisView = {
  label: 'Leaks',
  question: 'How often does the sampled walk see through cover?',
  Icon: Droplets,
  look: { marksGround: true, outlinesReach: true },
  explains: true,
  load: async () => (await import('./parts')).parts,
};
