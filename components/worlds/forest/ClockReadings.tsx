import type { ReactNode } from 'react';
import { percent } from '@/lib/analysis/wording';
import { useForestResults } from './results';

export function ForestClockReadings(): ReactNode {
  const { rules, quarry } = useForestResults(({ evaluation }) => evaluation.detail);
  return (
    <span>
      fog {percent(rules.fog.amount)} · veil {percent(rules.veil.amount)} · still {percent(quarry.stillness)}
    </span>
  );
}
