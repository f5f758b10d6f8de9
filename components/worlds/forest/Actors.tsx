import { BEAR, LION, person, PLAYER, PLAYER_CROUCHED, WOLF } from '@/components/canvas/figure-models';
import { Figures, useMagnification, type Figure } from '@/components/canvas/Figures';
import type { Shown } from '@/components/canvas/look';
import { StrokeMesh } from '@/components/canvas/StrokeMesh';
import { arc, shifted, type Stroke } from '@/components/canvas/strokes';
import { viewpoint } from '@/components/canvas/viewpoint';
import { INK, RESULTS } from '@/components/ui/palette';
import { heightOf, type BodyStance } from '@/lib/game/forest/probe/queries';
import { SPECIES } from '@/lib/game/forest/rules';
import { seesAllRound } from '@/lib/game/math/cone';
import { bearingOf, clamp, DEGREES_PER_RADIAN } from '@/lib/game/math/point';
import { useMemo, type ReactNode } from 'react';
import { lineShifts, showsHeights } from './marks';

const GUARD = person('#d8604a', '#7d3a36').scale(1.8, 1.8, 1.8);
const MODELS = { wolf: WOLF, bear: BEAR, lion: LION, guard: GUARD, camera: GUARD };
const MODEL_EYES = { wolf: 1.07, bear: 1.3, lion: 1.16, guard: 1.65, camera: 1.65 };
/** Figures keep their true size, against the cover's, until they would need enlarging by this much. */
const TRUE_SIZE_WITHIN = 2.2;

function stanceShown({ evaluation, line }: Shown<'forest'>): BodyStance {
  return (
    evaluation.sightlines[line]?.body.pose ?? (evaluation.detail.target.stance === 'crouched' ? 'crouched' : 'standing')
  );
}

function playerFigures(results: Shown<'forest'>): Figure[] {
  const { evaluation } = results;
  const { target, rules, cover } = evaluation.detail;
  const figure = {
    x: target.x,
    z: target.z,
    // Left and right in the readout are the player's own, facing the threat.
    facing: cover && showsHeights(results) ? cover.threat : viewpoint.azimuth * DEGREES_PER_RADIAN,
    width: rules.body.standing,
    height: heightOf(rules.body, stanceShown(results)),
  };
  const acrossSeam = evaluation.sightlines.filter((line) => lineShifts(line, target).length > 1);
  return [figure, ...acrossSeam.map(({ to }) => ({ ...figure, ...to, ghost: true }))];
}

function predatorFigures({ evaluation }: Shown<'forest'>, species: string): Figure[] {
  return evaluation.sightlines.flatMap((line, index) => {
    const predator = evaluation.detail.predators[index];
    if (predator.species !== species) return [];
    // A figure's eyes are drawn where its line starts.
    const size = line.lift ? clamp(line.lift.from / MODEL_EYES[predator.species], 0.5, 3) : 1;
    // Without a cone, facing means nothing, so a predator that sees the player turns to look.
    const turns = seesAllRound(predator) && line.seen;
    const facing = turns ? bearingOf(line.to.x - line.from.x, line.to.z - line.from.z) : predator.facing;
    return lineShifts(line, evaluation.detail.target).map((shift, copy) => ({
      ...shifted(line.from, shift),
      facing,
      width: size,
      height: size,
      ghost: copy > 0,
    }));
  });
}

export function Actors({ results }: { results: Shown<'forest'> }): ReactNode {
  const magnification = useMagnification();
  const scale = showsHeights(results) && magnification < TRUE_SIZE_WITHIN ? 1 : magnification;
  const { sightlines, detail } = results.evaluation;
  const player = useMemo(() => playerFigures(results), [results]);
  const predators = useMemo(() => SPECIES.map((species) => predatorFigures(results, species)), [results]);
  const rings = useMemo<Stroke[]>(
    () => [
      { points: arc(detail.target, 0.7 * scale), colour: INK.moon, width: 2 },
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
      <Figures figures={player} model={stanceShown(results) === 'crouched' ? PLAYER_CROUCHED : PLAYER} scale={scale} />
      {SPECIES.map((species, index) => (
        <Figures key={species} figures={predators[index]} model={MODELS[species]} scale={scale} />
      ))}
    </>
  );
}
