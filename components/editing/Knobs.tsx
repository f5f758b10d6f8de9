import { LAYER } from '@/components/canvas/layers';
import type { Look } from '@/components/canvas/look';
import { toScreen } from '@/components/canvas/projection';
import { StrokeMesh } from '@/components/canvas/StrokeMesh';
import { deferred } from '@/components/ui/deferred';
import { INK } from '@/components/ui/palette';
import { useResults } from '@/lib/store/results';
import { useView } from '@/lib/store/view';
import { useFrame } from '@react-three/fiber';
import { useMemo, useState, type ReactNode } from 'react';
import { shallow } from 'zustand/shallow';
import { hasRoom } from './grabbing';
import { handlesOf } from './selection';
import { useShownWorld } from './world-view';

const Guides = deferred(async () => (await import('./Guides')).Guides);

export function Knobs({ look }: { look: Look }): ReactNode {
  const worldView = useShownWorld();
  const scenario = useResults((results) => results.scenario);
  const selection = useView((view) => view.selection);
  const guided = useView(({ snap, tool, group }) => Boolean(snap || tool?.trail || group));
  const knobs = useMemo(
    () => handlesOf(worldView, look, scenario, selection).filter(({ knob }) => knob),
    [worldView, look, scenario, selection],
  );
  // Zoomed out, a knob that cannot be grabbed is not drawn.
  const [cramped, setCramped] = useState<number[]>([]);
  useFrame(({ camera }) => {
    const kind = matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse';
    const now = [...knobs.keys()].filter((index) => !hasRoom(knobs[index], (spot) => toScreen(spot, camera), kind));
    if (!shallow(now, cramped)) setCramped(now);
  });
  const strokes = useMemo(
    () =>
      knobs
        .filter((_, index) => !cramped.includes(index))
        .flatMap(({ at, path }) => {
          const selected = path.join() === selection?.join();
          return [
            { points: [at], colour: INK.night, width: selected ? 17 : 14 },
            { points: [at], colour: INK.moon, width: selected ? 13 : 10 },
            { points: [at], colour: INK.night, width: selected ? 0 : 5 },
          ];
        }),
    [knobs, cramped, selection],
  );
  return (
    <>
      <StrokeMesh strokes={strokes} layer={LAYER.knobs} />
      {guided && <Guides />}
    </>
  );
}
