import type { BodyStance } from '../forest/probe/queries';
import type { Lamp, Player, SightRules } from '../forest/rules';
import type { Point } from '../math/point';

export type Point3 = Required<Point>;

export interface MeshWorld {
  kind: 'mesh';
  /** The hash that `geometryOf` takes. */
  geometry: string;
  /** The name of the file that it came from. */
  file?: string;
  lights: Lamp[];
}

/** The player as a walker. */
export interface Movement {
  speed: number;
  radius: number;
  /** The headroom needed. */
  height: number;
  /** The tallest step that can be climbed. */
  step: number;
  /** The steepest slope that can be walked, in degrees. */
  slope: number;
}

/** The forest's rules, less those about boxes. A camera's `eye` is 0 by default here, so its `y` is its lens. */
export interface MeshRules extends SightRules {
  movement: Movement;
}

export interface MeshPlayer extends Point3, Pick<Player, 'caveImmunity' | 'veilOverload'> {
  stance: BodyStance;
}
