// What each shared analysis draws on the ground of any kind of world.
import { Labels, type Label } from '@/components/canvas/Labels';
import { StrokeMesh } from '@/components/canvas/StrokeMesh';
import type { Stroke } from '@/components/canvas/strokes';
import { useShownWorld } from '@/components/editing/world-view';
import { CHANGES, HEAT, INK, RESULTS, ROUTES, type Swatch } from '@/components/ui/palette';
import type { Raster } from '@/lib/analysis/raster';
import type { AnswerOf, TaskName } from '@/lib/analysis/tasks';
import type { Point } from '@/lib/game/math/point';
import { useAnswer } from '@/lib/store/analysis';
import { useResults } from '@/lib/store/results';
import { useMemo, type ReactNode } from 'react';

export interface Way extends Omit<Stroke, 'points'> {
  places: Point[];
}

/** Walks from place to place, drawn as the world draws them: over its terrain, or across its seam. */
function Ways({ ways }: { ways: Way[] }): ReactNode {
  const kind = useShownWorld();
  const world = useResults(({ scenario }) => scenario.world);
  const strokes = useMemo(() => {
    const drawn = ways.flatMap(({ places, ...pen }) =>
      kind.drawWay(world, places).map((points) => ({ ...pen, points })),
    );
    return [
      ...drawn.map((stroke) => ({ ...stroke, colour: INK.night, width: stroke.width + 3, opacity: 0.4 })),
      ...drawn,
    ];
  }, [kind, world, ways]);
  return <StrokeMesh strokes={strokes} />;
}

type PaintingTask = { [Name in TaskName]: AnswerOf<Name> extends { raster: Raster } ? Name : never }[TaskName];

export function Painted({ task, swatches }: { task: PaintingTask; swatches: Swatch[] }): ReactNode {
  const { Paint } = useShownWorld();
  const raster = useAnswer(task)?.raster;
  return raster && <Paint raster={raster} swatches={swatches} />;
}

export function ExposureMarks(): ReactNode {
  return <Painted task="exposure" swatches={HEAT} />;
}

export function CompareMarks(): ReactNode {
  return <Painted task="compare" swatches={CHANGES} />;
}

export function RouteMarks(): ReactNode {
  const kind = useShownWorld();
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
      <Labels labels={goal ? [{ text: 'Goal', colour: INK.moon, at: kind.toGround(scenario, goal) }] : []} />
    </>
  );
}

export function TimeMarks(): ReactNode {
  const trail = useAnswer('time')?.trail;
  const ways = useMemo(() => {
    const stretches: Way[] = [];
    trail?.forEach((place, at) => {
      stretches.at(-1)?.places.push(place);
      const { colour } = RESULTS[place.reason];
      if (place.reason !== trail[at - 1]?.reason)
        stretches.push({ places: [place], colour, width: place.reason === 'out-of-range' ? 3 : 6 });
    });
    return stretches;
  }, [trail]);
  return <Ways ways={ways} />;
}

export function PinMarks(): ReactNode {
  const kind = useShownWorld();
  const { scenario, evaluation } = useResults();
  const labels = evaluation.pins.map<Label>(({ name, holds }, index) => ({
    text: `${holds ? '✓' : '✗'} ${name}`,
    colour: holds ? INK.good : INK.bad,
    at: kind.toGround(scenario, scenario.pins[index]),
    // Clear of the label of an actor on the same spot.
    drop: -30,
  }));
  const ways = scenario.pins.flatMap((pin, index) =>
    pin.path.length > 0 ? { places: [pin, ...pin.path], colour: labels[index].colour, width: 3 } : [],
  );
  return (
    <>
      <ExposureMarks />
      <Ways ways={ways} />
      <Labels labels={labels} />
    </>
  );
}

/** Patrols and the player's route, which show in every view. */
export function Itineraries(): ReactNode {
  const predators = useResults(({ scenario }) => scenario.predators);
  const player = useResults(({ scenario }) => scenario.player);
  const timed = useResults(({ scenario }) => scenario.analysis.view === 'time');
  const ways = useMemo(() => {
    const pen = { width: timed ? 2 : 1.2, dash: [5, 6], opacity: timed ? 1 : 0.6 } as const;
    const patrols = predators.map((predator) => ({
      ...pen,
      colour: INK.bad,
      places: [
        predator,
        ...predator.patrol,
        ...(predator.repeat === 'loop' && predator.patrol.length > 1 ? [predator] : []),
      ],
    }));
    return [...patrols, { ...pen, colour: INK.moon, places: timed ? [] : [player, ...player.route] }].filter(
      ({ places }) => places.length > 1,
    );
  }, [predators, player, timed]);
  return <Ways ways={ways} />;
}
