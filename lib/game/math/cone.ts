import { bearingOf } from './point';
import { wrap } from '../forest/wrap';

export interface Cone {
  /** Degrees; 0 is +z and 90 is +x. */
  facing: number;
  /** The full angle in degrees. */
  cone: number;
}

/** Keeps a target exactly on the cone's edge inside, whatever the rounding. */
const EDGE_DEGREES = 1e-9;

export function degreesOffFacing(viewer: Cone, dx: number, dz: number): number {
  return dx === 0 && dz === 0 ? 0 : Math.abs(wrap(bearingOf(dx, dz) - viewer.facing, 360));
}

export function insideCone(viewer: Cone, dx: number, dz: number): boolean {
  return viewer.cone >= 360 || degreesOffFacing(viewer, dx, dz) <= viewer.cone / 2 + EDGE_DEGREES;
}
