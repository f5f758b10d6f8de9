import { BEAR, LION, PLAYER, PLAYER_CROUCHED, WOLF } from '@/components/canvas/figure-models';
import { Figures, useMagnification, type Figure } from '@/components/canvas/Figures';
import type { Shown } from '@/components/canvas/look';
import { CAMERA, GUARD, SNEAK, SNEAK_CROUCHED } from '@/components/canvas/people-models';
import { StrokeMesh } from '@/components/canvas/StrokeMesh';
import { arc, shifted, type Stroke } from '@/components/canvas/strokes';
import { viewpoint } from '@/components/canvas/viewpoint';
import { INK, RESULTS } from '@/components/ui/palette';
import { inhabitants } from '@/lib/analysis/forest/inhabitants';
import { isAnimal } from '@/lib/game/forest/multipliers';
import { heightOf } from '@/lib/game/forest/probe/queries';
import { SPECIES, type Species } from '@/lib/game/forest/rules';
import { seesAllRound } from '@/lib/game/math/cone';
import { bearingOf, clamp, DEGREES_PER_RADIAN } from '@/lib/game/math/point';
import { useMemo, type ReactNode } from 'react';
import { stanceShown } from './labels';
import { lineShifts, showsHeights } from './marks';
import { Mounts } from './Mounts';

const MODELS = { wolf: WOLF, bear: BEAR, lion: LION, guard: GUARD, camera: CAMERA };
const CHILD = { standing: PLAYER, crouched: PLAYER_CROUCHED };
const ADULT = { standing: SNEAK, crouched: SNEAK_CROUCHED };
const MODEL_EYES = { wolf: 1.07, bear: 1.3, lion: 1.16, guard: 1.65 };
/** Figures keep their true size, against the cover's, until they would need enlarging by this much. */
const TRUE_SIZE_WITHIN = 2.2;
/** People are taller than animals and stand closer together, so they are enlarged less. */
const PEOPLE_SHARE = 0.65;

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

function predatorFigures({ evaluation }: Shown<'forest'>, species: Species): Figure[] {
  return evaluation.sightlines.flatMap((line, index) => {
    const predator = evaluation.detail.predators[index];
    if (predator.species !== species) return [];
    // A figure's eyes are drawn where its line starts.
    const { eye } = evaluation.detail.rules.species[species];
    const size = line.lift && species !== 'camera' ? clamp(eye / MODEL_EYES[species], 0.5, 3) : 1;
    // Without a cone, facing means nothing, so a predator that sees the player turns to look.
    const turns = seesAllRound(predator) && line.seen;
    const facing = turns ? bearingOf(line.to.x - line.from.x, line.to.z - line.from.z) : predator.facing;
    return lineShifts(line, evaluation.detail.target).map((shift, copy) => ({
      ...shifted(line.from, shift),
      y: predator.y + (species === 'camera' ? eye : 0),
      facing,
      width: size,
      height: size,
      ghost: copy > 0,
    }));
  });
}

export function Actors({ results }: { results: Shown<'forest'> }): ReactNode {
  const magnification = useMagnification();
  const wild = inhabitants(results.scenario).some(isAnimal);
  const enlarged = wild ? magnification : Math.max(1, magnification * PEOPLE_SHARE);
  const scale = showsHeights(results) && magnification < TRUE_SIZE_WITHIN ? 1 : enlarged;
  const { sightlines, detail } = results.evaluation;
  const poses = wild ? CHILD : ADULT;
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
      <Figures figures={player} model={poses[stanceShown(results)]} scale={scale} />
      <Mounts results={results} scale={scale} />
      {SPECIES.map((species, index) => (
        <Figures key={species} figures={predators[index]} model={MODELS[species]} scale={scale} />
      ))}
    </>
  );
}
