import type { Point } from '../game/math/point';
import type { Job } from './job';
import type { Scene } from './scene';

/** The way to a value in a scenario, such as `['predators', 0, 'x']`. */
export type Path = readonly (string | number)[];
/** A value to put at a path. Undefined removes what is there. */
export type Change = readonly [path: Path, value: unknown];

export type Reason =
  | 'seen'
  | 'contact'
  | 'partial'
  | 'blocked'
  | 'shut'
  | 'obscured'
  | 'out-of-range'
  | 'outside-cone'
  | 'hidden'
  | 'immune';

export interface Step {
  label: string;
  text: string;
  outcome: 'passed' | 'decided' | 'skipped';
}

export interface Verdict {
  seen: boolean;
  reason: Reason;
}

export interface Sightline extends Verdict {
  name: string;
  distance: number;
  /** The effective radius. */
  radius: number;
  /** The verdict as one sentence. */
  summary: string;
  steps: Step[];
  /** Anything more worth knowing, as a sentence. */
  aside?: string;
  /** The two ends. On a wrapped map `to` may lie beyond the seam. */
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
  /** What looking has changed in the scenario itself, such as fog explored. */
  remember?: Change[];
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

/** What walk mode carries from one moment to the next. It is not saved. */
export interface WalkMemory {
  clock: number;
  /** The part that verdicts depend on. */
  held: unknown;
}

/** The cells that maps are made on, numbered row by row. */
export interface Lattice {
  columns: number;
  rows: number;
  centre(cell: number): Point;
  /** -1 off the map. */
  cellAt(place: Point): number;
  eachNeighbour(cell: number, visit: (next: number, distance: number) => void): void;
}

/** A lattice, and what the player can do in each cell. It is the same object for as long as that does not change. */
export interface Ground extends Lattice {
  walkable: Uint8Array;
  walkableCount: number;
}

export const SEEN_MOVING = 1;
export const SEEN_HIDING = 2;

/** The cells within one predator's reach. The window may run over a seam, and continues on the far side. */
export interface FieldPlan {
  column: number;
  row: number;
  columns: number;
  rows: number;
  /** Writes SEEN_MOVING and SEEN_HIDING for one row of the window into the window's cells. */
  fillRow(row: number, cells: Uint8Array): void;
  /** For fields whose cells may be slow. */
  rowsPerYield?: number;
}

/** How things get about in a world. */
export interface Travel {
  distance(from: Point, to: Point): number;
  /** The facing of someone on that walk. */
  bearing(from: Point, to: Point): number;
  /** The place a share of the way along the straight walk. */
  between(from: Point, to: Point, share: number): Point;
  /** What stops the player on the straight walk, as in "a rock". With equal ends, what stops them standing there. */
  obstruction(from: Point, to: Point): string | undefined;
  canHide(place: Point): boolean;
  playerSpeed: number;
}

/** Where the player is and whether they hide. A hider without a time is fully still. */
export interface Pose extends Point {
  hidden?: boolean;
  hideTime?: number;
}

/** The rules of one kind of world. Every analysis is written against this alone. */
export interface Engine<S extends Scene = Scene> {
  /** `focus` is the line to work out in full detail, and `held` comes from walk mode. */
  evaluate(scene: S, focus?: number, held?: unknown): Evaluation;
  names(scene: S): string[];
  /** The same verdicts without the words. */
  verdicts(scene: S): Verdict[];
  walk(scene: S, stride: Stride, memory?: WalkMemory): { changes: Change[]; refusal?: string; memory?: WalkMemory };
  withPlayer(scene: S, pose: Pose): S;
  /** Sets whatever else the clock drives. `veilHolds` are the times when the player holds the veil. */
  withClock(scene: S, time: number, veilHolds: readonly (readonly [number, number])[]): S;
  travel(scene: S): Travel;
  lattice(scene: S): Lattice;
  ground(scene: S): Job<Ground>;
  /** Everything that a field depends on besides the ground and its own predator. */
  fieldInputs(scene: S): unknown;
  planField(scene: S, ground: Ground, predator: number): FieldPlan;
  /** Analyses of this kind's own, by the name of their view. */
  ownAnalyses: Record<string, { run(scene: S, line: number): Job<unknown> }['run']>;
}
