import type { ReactNode } from 'react';
import type { Survey } from '@/lib/analysis/survey/survey';
import { useAnswer } from '@/lib/store/analysis';
import { INK, STANDINGS } from '@/components/ui/palette';
import { useBoardResults } from '@/components/worlds/board/results';
import { Painted } from '../marks';
import { Labels } from '@/components/canvas/Labels';
import { spotOf } from '@/components/worlds/board/geometry';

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
