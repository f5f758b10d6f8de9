import type { Point } from '../game/point';

/** The way to a value in a scenario, such as `['predators', 0, 'x']`. */
export type Path = readonly (string | number)[];
/** A value to put at a path. Undefined removes what is there. */
export type Change = readonly [path: Path, value: unknown];

export interface Actor extends Point {
  name?: string;
}

/** What every kind of world has. */
export interface Scene {
  world: { kind: string };
  rules: object;
  predators: Actor[];
  player: Point;
}

export type Reason = 'seen' | 'contact' | 'blocked' | 'out-of-range' | 'outside-cone' | 'hidden' | 'immune';

export interface Step {
  label: string;
  text: string;
  outcome: 'passed' | 'decided' | 'skipped';
}

export interface Sightline {
  name: string;
  seen: boolean;
  reason: Reason;
  distance: number;
  /** The effective radius. */
  radius: number;
  /** The verdict as one sentence. */
  summary: string;
  steps: Step[];
  /** The two ends on the ground. On a wrapped map `to` may lie beyond the seam. */
  from: Point;
  to: Point;
  /** Where a blocked line stops. */
  hit?: Point;
}

/** A dial that has no effect as things stand. */
export interface IdleDial {
  path: string;
  why: string;
  fix: { label: string; changes: Change[] };
}

export interface Evaluation<Line extends Sightline = Sightline, Detail = unknown> {
  sightlines: Line[];
  idle: IdleDial[];
  /** Whatever else this kind of world draws or reports. */
  detail: Detail;
}

/** One moment of walk mode. */
export interface Stride {
  /** The direction on the ground, no longer than 1. */
  dx: number;
  dz: number;
  seconds: number;
  toggleHide: boolean;
}

/** The rules of one kind of world, as the worker and the command line use them. */
export interface Engine<S extends Scene = Scene> {
  /** `focus` is the line to work out in full detail. */
  evaluate(scene: S, focus?: number): Evaluation;
  walk(scene: S, stride: Stride): { changes: Change[]; refusal?: string };
}
