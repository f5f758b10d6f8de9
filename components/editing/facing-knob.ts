import { arc, type Spot } from '@/components/canvas/strokes';
import { changeAt, type Change, type Path } from '@/lib/analysis/change';
import { seesAllRound, type Cone } from '@/lib/game/math/cone';
import { bearingOf, type Point } from '@/lib/game/math/point';
import type { Handle } from './world-view';

/** Whole degrees from 0 to 359. */
export function compassTo(centre: Point, ground: Point): number {
  return Math.round(bearingOf(ground.x - centre.x, ground.z - centre.z) + 360) % 360;
}

/** The knob that turns a viewer, `reach` in front of where it is drawn. One that sees all round has none. */
export function facingKnob(path: Path, viewer: Cone, centre: Spot, reach: number): Handle[] {
  if (seesAllRound(viewer)) return [];
  const moveTo = (ground: Point): Change[] => [changeAt([...path, 'facing'], compassTo(centre, ground))];
  return [{ path, knob: true, shapes: centre, at: arc(centre, reach, viewer.facing, 0)[0], moveTo }];
}
