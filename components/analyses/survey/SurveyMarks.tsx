import { Labels } from '@/components/canvas/Labels';
import { INK, STANDINGS } from '@/components/ui/palette';
import { spotOf } from '@/components/worlds/board/geometry';
import { useAnswer } from '@/lib/store/analysis';
import { useResultsOf } from '@/lib/store/results';
import type { ReactNode } from 'react';
import { Painted } from '../marks';

export function SurveyMarks(): ReactNode {
  const world = useResultsOf('board', ({ scenario }) => scenario.world);
  const best = useAnswer('survey')?.best ?? [];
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
