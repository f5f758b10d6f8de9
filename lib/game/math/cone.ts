// The one cone test. Every world and every drawing asks here.
import { bearingOf } from './point';

export interface Cone {
  /** Degrees; 0 is +z and 90 is +x. */
  facing: number;
  /** The full angle in degrees. */
  cone: number;
}

export const ALL_ROUND: Cone = { facing: 0, cone: 360 };

/** Keeps a target exactly on the cone's edge inside, whatever the rounding. */
const EDGE_DEGREES = 1e-9;

/** For such a viewer, facing means nothing. */
export function seesAllRound({ cone }: Cone): boolean {
  return cone >= 360;
}

/** The shorter way from one bearing to another, from -180 up to 180. */
export function turnBetween(from: number, to: number): number {
  const turn = to - from;
  return turn - Math.floor((turn + 180) / 360) * 360;
}

export function degreesOffFacing(viewer: Cone, dx: number, dz: number): number {
  return dx === 0 && dz === 0 ? 0 : Math.abs(turnBetween(viewer.facing, bearingOf(dx, dz)));
}

export function insideCone(viewer: Cone, dx: number, dz: number): boolean {
  return seesAllRound(viewer) || degreesOffFacing(viewer, dx, dz) <= viewer.cone / 2 + EDGE_DEGREES;
}
