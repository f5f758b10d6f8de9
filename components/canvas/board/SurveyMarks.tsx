import type { ReactNode } from 'react';
import type { Survey } from '@/lib/analysis/board/survey';
import { useAnswer } from '@/lib/store/analysis';
import { INK, STANDINGS } from '../../palette';
import { useBoardResults } from '../../worlds/board-results';
import { Painted } from '../AnalysisMarks';
import { Labels } from '../Labels';
import { spotOf } from './geometry';

export function SurveyMarks(): ReactNode {
  const world = useBoardResults(({ scenario }) => scenario.world);
  const best = useAnswer<Survey>('survey')?.best ?? [];
  return (
    <>
      <Painted task="survey" swatches={STANDINGS} />
      <Labels
        labels={best.map((cell, rank) => ({
          text: `${rank + 1}`,
          colour: INK.text,
          at: spotOf(world, cell),
          drop: -9,
        }))}
      />
    </>
  );
}
