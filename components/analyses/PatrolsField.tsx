import type { ReactNode } from 'react';
import { hasPatrols } from '@/lib/analysis/exposure/patrol-posts';
import { useScenario } from '@/lib/store/scenario';
import { Field } from '@/components/editing/Control';

/** Whether the maps count whole patrols. There is nothing to choose until someone has one. */
export function PatrolsField(): ReactNode {
  return useScenario(({ scenario }) => hasPatrols(scenario)) && <Field path="analysis.patrols" />;
}
