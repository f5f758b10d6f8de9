import type { Cone } from '../math/cone';
import type { Point } from '../math/point';
import type { Tide, VeilCharge } from './clock';
import type { BodyStance, ProbeRules, Stature } from './probe/queries';

export const SPECIES = ['wolf', 'bear', 'lion'] as const;
export type Species = (typeof SPECIES)[number];

export const TRAVERSALS = ['exact', 'sampled'] as const;
export type Traversal = (typeof TRAVERSALS)[number];

export type Tier = 'lantern' | 'night' | 'blackout';

export type DayBand = 'night' | 'earlyMorning' | 'morning' | 'noon' | 'afternoon' | 'evening';

export interface Site extends Point {
  radius: number;
}

/** Every number of the forest's rules. `docs/format.md` lists the defaults. */
export interface ForestRules {
  sight: 'flat' | 'heights';
  walk: Traversal;
  species: Record<Species, { radius: number; body: number; eye: number }>;
  /** `threshold` is the share of the body that must show for the player to be seen. */
  body: Stature & { threshold: number };
  probe: ProbeRules;
  contactMargin: number;
  stillness: { cut: number; ramp: number; reach: number };
  difficulty: { tier: Tier } & Record<Tier, number>;
  veil: VeilCharge & { amount: number; cut: number };
  fog: { amount: number; cut: number; sites: Site[]; tide: Tide & { cycles: boolean } };
  run: { time: number; gain: number; ramp: number; lionDelay: number; lionRamp: number; lionFloor: number };
  day: { hour: number } & Record<DayBand, number>;
  climb: { factor: number; reach: number };
  firefly: { amount: number; gain: number; sites: Site[] };
  movement: { speed: number; radius: number };
}

export interface Predator extends Point, Cone {
  species: Species;
}

export interface Player extends Point {
  hidden: boolean;
  /** Seconds since hiding began. */
  hideTime: number;
  climbing: boolean;
  /** With `auto`, the probe chooses. */
  stance: 'auto' | BodyStance;
  /** Whether the in-cover label starts latched. */
  inCover: boolean;
  caveImmunity: boolean;
  veilOverload: boolean;
}
