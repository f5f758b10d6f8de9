import type { ForestEvaluation, ForestScene } from '@/lib/analysis/forest/scene';
import type { Scenario } from '@/lib/scenario/common';
import { useResults, type Results } from '@/lib/store/results';

export type ForestScenario = Scenario<ForestScene>;

export interface ForestResults extends Results {
  scenario: ForestScenario;
  evaluation: ForestEvaluation & Pick<Results['evaluation'], 'pins'>;
}

/** For components that the shell shows only while the results are a forest's. */
export function useForestResults<Slice>(select: (results: ForestResults) => Slice): Slice {
  return useResults((results) => select(results as ForestResults));
}
