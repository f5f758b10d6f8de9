import { ROUTES } from '@/components/ui/palette';
import { useAnswer } from '@/lib/store/analysis';
import { useResults } from '@/lib/store/results';
import type { ReactNode } from 'react';
import { Ways } from '../Ways';

export function RunMarks(): ReactNode {
  const answer = useAnswer('sneak');
  const player = useResults(({ scenario }) => scenario.player);
  return answer?.possible && <Ways ways={[{ places: [player, ...answer.route], ...ROUTES.safest }]} />;
}
