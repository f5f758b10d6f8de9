import type { Box } from '../../game/cover';
import type { ForestWorld } from '../../game/forest';
import type { Point } from '../../game/point';
import type { Quarry } from '../../game/predator';
import type { ForestRules, Player, Predator } from '../../game/rules';
import type { Actor, Evaluation, Scene, Sightline } from '../engine';

export interface ForestScene extends Scene {
  world: ForestWorld;
  rules: ForestRules;
  predators: (Predator & Actor)[];
  player: Player;
}

export interface ForestSightline extends Sightline {
  baseRadius: number;
  contactRange: number;
  /** The multipliers that are not 1. The base radius times these is the effective radius. */
  factors: { label: string; value: number }[];
  blocker?: Box;
  /** The box that the sampled walk saw through. */
  leak?: Box;
}

/** What the walk read for one line. */
export interface WalkTrace {
  cells: (Point & { size: number })[];
  samples: Point[];
}

export interface ForestDetail {
  quarry: Quarry;
  predators: Predator[];
  trace?: WalkTrace;
}

export type ForestEvaluation = Evaluation<ForestSightline, ForestDetail>;
