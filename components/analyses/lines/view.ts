import { Spline } from 'lucide-react';
import type { AnalysisView } from '../analysis-view';

export const lines: AnalysisView = {
  label: 'Lines',
  question: 'Who sees the player, and why?',
  Icon: Spline,
  look: { plain: true, outlinesReach: true },
  explains: true,
  load: async () => ({ Panel: null, Marks: null }),
};
