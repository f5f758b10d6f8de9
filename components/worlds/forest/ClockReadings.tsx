import { percent } from '@/lib/analysis/wording';
import { useResultsOf } from '@/lib/store/results';
import type { ReactNode } from 'react';

export function ForestClockReadings(): ReactNode {
  const { rules, target } = useResultsOf('forest', ({ evaluation }) => evaluation.detail);
  return (
    <span>
      fog {percent(rules.fog.amount)} · veil {percent(rules.veil.amount)} · still {percent(target.stillness)}
    </span>
  );
}
