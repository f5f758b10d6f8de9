import { useMemo, type ReactNode } from 'react';
import { bearingOf } from '@/lib/game/point';
import { SPECIES } from '@/lib/game/rules';
import { INK, RESULTS } from '../../palette';
import type { ForestResults } from '../../worlds/forest-results';
import { BEAR, LION, PLAYER, WOLF } from '../figure-models';
import { Figures, useMagnification, type Figure } from '../Figures';
import { StrokeMesh } from '../StrokeMesh';
import { arc, shifted, type Stroke } from '../strokes';
import { viewpoint } from '../viewpoint';
import { lineShifts } from './marks';

const MODELS = { wolf: WOLF, bear: BEAR, lion: LION };
const STANDING = 1.8;
const HIDING = 1.15;

function playerFigures({ evaluation }: ForestResults): Figure[] {
  const { quarry } = evaluation.detail;
  const figure = {
    x: quarry.x,
    z: quarry.z,
    facing: (viewpoint.azimuth * 180) / Math.PI,
    width: STANDING,
    height: quarry.hiding ? HIDING : STANDING,
  };
  const acrossSeam = evaluation.sightlines.filter((line) => lineShifts(line, quarry).length > 1);
  return [figure, ...acrossSeam.map(({ to }) => ({ ...figure, ...to, ghost: true }))];
}

function predatorFigures({ evaluation }: ForestResults, species: string): Figure[] {
  return evaluation.sightlines.flatMap((line, index) => {
    const predator = evaluation.detail.predators[index];
    if (predator.species !== species) return [];
    // Without a cone, facing means nothing, so a predator that sees the player turns to look.
    const turns = predator.cone >= 360 && line.seen;
    const facing = turns ? bearingOf(line.to.x - line.from.x, line.to.z - line.from.z) : predator.facing;
    return lineShifts(line, evaluation.detail.quarry).map((shift, copy) => ({
      ...shifted(line.from, shift),
      facing,
      width: 1,
      height: 1,
      ghost: copy > 0,
    }));
  });
}

export function Actors({ results }: { results: ForestResults }): ReactNode {
  const scale = useMagnification();
  const { sightlines, detail } = results.evaluation;
  const player = useMemo(() => playerFigures(results), [results]);
  const predators = useMemo(() => SPECIES.map((species) => predatorFigures(results, species)), [results]);
  const rings = useMemo<Stroke[]>(
    () => [
      { points: arc(detail.quarry, 0.7 * scale), colour: INK.moon, width: 2 },
      ...sightlines.map(({ from, reason }) => ({
        points: arc(from, 1.1 * scale),
        colour: RESULTS[reason].colour,
        width: 1.5,
        opacity: 0.8,
      })),
    ],
    [sightlines, detail, scale],
  );
  return (
    <>
      <StrokeMesh strokes={rings} />
      <Figures figures={player} model={PLAYER} scale={scale} />
      {SPECIES.map((species, index) => (
        <Figures key={species} figures={predators[index]} model={MODELS[species]} scale={scale} />
      ))}
    </>
  );
}
