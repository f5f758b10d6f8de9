import type { BoardEvaluation, BoardScene } from '@/lib/analysis/board/scene';
import type { Scenario } from '@/lib/scenario/common';
import { useResults, type Results } from '@/lib/store/results';

export type BoardScenario = Scenario<BoardScene>;

export interface BoardResults extends Results {
  scenario: BoardScenario;
  evaluation: BoardEvaluation & Pick<Results['evaluation'], 'pins'>;
}

/** For components that the shell shows only while the results are a board's. */
export function useBoardResults<Slice>(select: (results: BoardResults) => Slice): Slice {
  return useResults((results) => select(results as BoardResults));
}
