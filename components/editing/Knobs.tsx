import { LAYER } from '@/components/canvas/layers';
import type { Look } from '@/components/canvas/look';
import { StrokeMesh } from '@/components/canvas/StrokeMesh';
import { INK } from '@/components/ui/palette';
import { useResults } from '@/lib/store/results';
import { useView } from '@/lib/store/view';
import { useMemo, type ReactNode } from 'react';
import { handlesOf } from './selection';
import { useShownWorld } from './world-view';

export function Knobs({ look }: { look: Look }): ReactNode {
  const worldView = useShownWorld();
  const scenario = useResults((results) => results.scenario);
  const selection = useView((view) => view.selection);
  const strokes = useMemo(
    () =>
      handlesOf(worldView, look, scenario, selection)
        .filter(({ knob }) => knob)
        .flatMap(({ at, path }) => {
          const selected = path.join() === selection?.join();
          return [
            { points: [at], colour: INK.night, width: selected ? 17 : 14 },
            { points: [at], colour: INK.moon, width: selected ? 13 : 10 },
            { points: [at], colour: INK.night, width: selected ? 0 : 5 },
          ];
        }),
    [worldView, look, scenario, selection],
  );
  return <StrokeMesh strokes={strokes} layer={LAYER.knobs} />;
}
