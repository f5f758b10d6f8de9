import { Control } from '@/components/editing/Control';
import { anyoneChangesOverTime } from '@/lib/analysis/time/schedule';
import { useScenario } from '@/lib/store/scenario';
import type { ReactNode } from 'react';

/** Whether the maps count whole patrols. There is nothing to choose until someone has one. */
export function PatrolsField(): ReactNode {
  return useScenario(({ scenario }) => anyoneChangesOverTime(scenario)) && <Control path="analysis.patrols" />;
}
