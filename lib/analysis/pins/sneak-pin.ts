// A pin about whether the level can be beaten. This file brings the solver with it.
import type { Engine } from '../engine';
import { NoAnswer, type Job } from '../job';
import type { Pin, Scene, SneakClaim } from '../scene';
import { sneak, type Sneak } from '../sneak/sneak';

export interface SneakFinding {
  holds: boolean;
  answer?: Sneak;
  /** Why there is no answer. */
  refusal?: string;
}

function bearsOut(answer: Sneak, { expect, slack }: SneakClaim): boolean {
  if (expect === 'beatable') return answer.possible && answer.slack >= slack;
  return !answer.possible && answer.cause !== 'unproved';
}

export function* checkSneakPin(engine: Engine, scene: Scene, { x, z }: Pin, claim: SneakClaim): Job<SneakFinding> {
  const { expect, goal, duration, cell, ...settings } = claim;
  const analysis = {
    ...scene.analysis,
    ...(cell !== undefined && { cell }),
    goal,
    duration,
    // Any run at all breaks a pin that allows none.
    sneak: { ...settings, slack: expect === 'beatable' ? settings.slack : 0 },
  };
  try {
    const answer = yield* sneak(engine, { ...engine.withPlayer(scene, { x, z }), analysis });
    return { answer, holds: bearsOut(answer, claim) };
  } catch (error) {
    if (!(error instanceof NoAnswer)) throw error;
    return { refusal: error.message, holds: false };
  }
}
