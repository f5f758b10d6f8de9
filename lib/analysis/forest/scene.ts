import type { Box } from '../../game/cover';
import type { ForestWorld } from '../../game/forest';
import type { Point } from '../../game/point';
import type { Quarry } from '../../game/predator';
import type { ForestRules, Player, Predator } from '../../game/rules';
import type { Evaluation, Sightline } from '../engine';
import type { AnalysisSettings, Patroller, Scene, Setup } from '../scene';

export interface ForestSetup extends Setup {
  world: ForestWorld;
  rules: ForestRules;
  predators: (Predator & Patroller)[];
  player: Player & Setup['player'];
}

export interface ForestScene extends ForestSetup, Pick<Scene, 'pins'> {
  analysis: AnalysisSettings & { cell: number; show: 'heat' | 'fields'; auditLines: number };
  baseline?: ForestSetup;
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
  /** As the clock has left them. */
  predators: Predator[];
  rules: ForestRules;
  trace?: WalkTrace;
}

export type ForestEvaluation = Evaluation<ForestSightline, ForestDetail>;
