import { degreesOffFacing, seesAllRound, type Cone } from '../game/math/cone';
import type { Reason, Step } from './engine';
import { brieflyContrasted } from './wording';

export interface Check {
  label: string;
  /** Whether the decision ended here. */
  decides: boolean;
  text(): string;
}

/** Words the checks of a decision up to the one that settled it; the rest were never consulted. */
export function stepsOf(checks: Check[]): Step[] {
  const decisive = checks.findIndex((check) => check.decides);
  return checks.map(({ label, text }, position) => {
    if (decisive >= 0 && position > decisive) return { label, text: 'Not consulted.', outcome: 'skipped' };
    return { label, text: text(), outcome: position === decisive ? 'decided' : 'passed' };
  });
}

/** How far a target at (dx, dz) is from a viewer's facing, against what the viewer takes in. */
export function coneText(viewer: Cone, dx: number, dz: number): string {
  const [off, sees] = brieflyContrasted(degreesOffFacing(viewer, dx, dz), viewer.cone / 2);
  return `${off}° off its facing, sees ${sees}° either side`;
}

export function coneCheck(viewer: Cone, dx: number, dz: number, reason: Reason): Check {
  return {
    label: 'View cone',
    decides: reason === 'outside-cone',
    text: () => (seesAllRound(viewer) ? 'Sees all round.' : `${coneText(viewer, dx, dz)}.`),
  };
}
