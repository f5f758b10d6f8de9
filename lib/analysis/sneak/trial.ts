// Tries a run off the grid, at its true places, against every shift of the predators' clocks up to some ticks.
import { meterAfter } from '../../game/math/alarm';
import type { Placement, Spot } from '../engine';
import { TICK, type Beats } from './beats';
import { placementIn, type Stint } from './run';

export interface Threat {
  predator: number;
  /** The tick of the predator's own clock. */
  tick: number;
  /** Seconds to fill the meter; 0 where this ends the run at once. */
  fills: number;
}

export interface Fault extends Threat {
  stint: number;
  time: number;
  place: Placement;
}

export class Trial {
  constructor(
    private readonly beats: Beats,
    private readonly meter: { drains: number } | undefined,
    private readonly counts: (predator: number) => boolean,
  ) {}

  /** The worst that any predator does to a placement within some ticks of a time. */
  private threatTo(place: Placement, time: number, ticks: number): Threat | undefined {
    const { all, travel } = this.beats;
    const first = Math.floor(time / TICK + 1e-9) - ticks;
    const last = Math.ceil(time / TICK - 1e-9) + ticks;
    let worst: Threat | undefined;
    for (let predator = 0; predator < all.length; predator++) {
      const beat = all[predator];
      if (travel.distance(beat.placed, place) > beat.bound || !this.counts(predator)) continue;
      const { lookout } = beat;
      // The tide keeps its own time when the predators' clocks are shifted.
      const { reach } = beat.post(Math.round(time / TICK));
      let spot: Spot | undefined;
      for (let tick = first; tick <= last; tick++) {
        const post = beat.post(tick);
        post.reach = Math.max(post.reach, reach);
        const distance = travel.distance(post, place);
        if (distance < lookout.touches) return { predator, tick, fills: 0 };
        if (distance > lookout.farthest(post.reach)) continue;
        spot ??= beat.swept(lookout.spot(place), place);
        if (!spot.seenFrom(post)) continue;
        const fills = this.meter ? beat.fills(spot, place, post) : 0;
        if (fills === 0) return { predator, tick, fills };
        if (!worst || fills < worst.fills) worst = { predator, tick, fills };
      }
    }
    return worst;
  }

  /**
   * Walks the stints from a level on the meter, `step` seconds apart, and returns the level at the end or the first
   * fault. After the time `changedUntil` it stops as soon as the meter is empty.
   */
  walk(stints: Stint[], level: number, ticks: number, step: number, changedUntil = Infinity): Fault | number {
    for (const [index, stint] of stints.entries()) {
      if (stint.starts >= changedUntil && level === 0) break;
      const samples = Math.max(2, Math.ceil((stint.ends - stint.starts) / step));
      const seconds = (stint.ends - stint.starts) / samples;
      for (let sample = 0; sample <= samples; sample++) {
        const time = stint.starts + sample * seconds;
        const place = placementIn(this.beats.travel, stint, time);
        const threat = this.threatTo(place, time, ticks);
        if (!threat && level === 0) continue;
        const alarm = { fills: threat?.fills ?? Infinity, drains: this.meter?.drains ?? 0 };
        level = meterAfter(level, alarm, sample < samples ? seconds : 0);
        if (threat && level === 1) return { ...threat, stint: index, time, place };
      }
    }
    return level;
  }

  /** The first fault in each stint that has one. */
  faults(stints: Stint[], ticks: number, step: number): Fault[] {
    const faults: Fault[] = [];
    let level = 0;
    for (const [stint, each] of stints.entries()) {
      const outcome = this.walk([each], level, ticks, step);
      level = typeof outcome === 'number' ? outcome : 0;
      if (typeof outcome !== 'number') faults.push({ ...outcome, stint });
    }
    return faults;
  }

  /** The most ticks, up to `most`, by which a run survives any shift, and the fault at one more. -1 if it never does. */
  slackOf(stints: Stint[], most: number, step: number): { ticks: number; crux?: Fault } {
    // A first look at a few moments rules out most of the range cheaply.
    let found: { ticks: number; crux?: Fault } = { ticks: most };
    for (const pace of this.meter ? [step] : [20 * step, step]) {
      for (let from = 0; found.ticks >= 0 && from < stints.length;) {
        const outcome = this.walk(stints.slice(from), 0, found.ticks, pace);
        if (typeof outcome === 'number') break;
        const away = Math.floor(Math.abs(outcome.tick - outcome.time / TICK) + 1e-6);
        found = {
          ticks: this.meter ? found.ticks - Math.ceil(found.ticks / 6 || 1) : Math.min(found.ticks, away) - 1,
          crux: outcome,
        };
        if (!this.meter) from += outcome.stint;
      }
    }
    return found;
  }
}
