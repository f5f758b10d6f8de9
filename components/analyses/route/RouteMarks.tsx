import { Labels } from '@/components/canvas/Labels';
import { useShownWorld } from '@/components/editing/world-view';
import { HEAT, INK, RESULTS, ROUTES } from '@/components/ui/palette';
import { useAnswer } from '@/lib/store/analysis';
import { useResults } from '@/lib/store/results';
import { useMemo, type ReactNode } from 'react';
import { Painted } from '../Painted';
import { Ways, type Way } from '../Ways';

export function RouteMarks(): ReactNode {
  const worldView = useShownWorld();
  const scenario = useResults((results) => results.scenario);
  const routes = useAnswer('route');
  const { goal } = scenario.analysis;
  const ways = useMemo<Way[]>(
    () =>
      routes
        ? [
            { places: routes.shortest.points, ...ROUTES.shortest },
            { places: routes.safest.points, ...ROUTES.safest },
            ...routes.safest.sighted.map(({ from, to }) => ({
              ...ROUTES.safest,
              places: [from, to],
              colour: RESULTS.seen.colour,
            })),
          ]
        : [],
    [routes],
  );
  return (
    <>
      <Painted task="route" swatches={HEAT} />
      <Ways ways={ways} />
      <Labels labels={goal ? [{ text: 'Goal', colour: INK.moon, at: worldView.toGround(scenario, goal) }] : []} />
    </>
  );
}
