import { pathsIn } from '@/components/editing/markers';
import { Clock } from 'lucide-react';
import type { AnalysisView } from '../analysis-view';

export const time: AnalysisView = {
  label: 'Time',
  question: 'When is it safe?',
  Icon: Clock,
  look: {
    outlinesReach: true,
    markers: ({ player, predators }) => [
      ...pathsIn(player.route, 'player', 'route'),
      ...predators.flatMap(({ patrol }, index) => pathsIn(patrol, 'predators', index, 'patrol')),
    ],
  },
  load: async () => (await import('./parts')).parts,
};
