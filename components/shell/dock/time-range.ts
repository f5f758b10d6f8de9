// The part of the timeline that is on show.
import type { TimeRange } from '@/components/analyses/docking';
import { clamp, roundTo } from '@/lib/game/math/point';

/** Seconds across the dock at the closest zoom. */
export const NARROWEST = 0.5;

export const lengthOf = ({ from, to }: TimeRange): number => to - from;
export const timeAt = (range: TimeRange, share: number): number => range.from + share * lengthOf(range);

export function within(range: TimeRange, duration: number): TimeRange {
  const length = Math.min(duration, lengthOf(range));
  const from = clamp(range.from, 0, duration - length);
  return { from, to: from + length };
}

/** A factor below 1 looks closer. The time at `share` of the way across stays where it is. */
export function zoomed(range: TimeRange, factor: number, share: number, duration: number): TimeRange {
  const length = Math.max(NARROWEST, lengthOf(range) * factor);
  const from = timeAt(range, share) - share * length;
  return within({ from, to: from + length }, duration);
}

export function panned(range: TimeRange, share: number, duration: number): TimeRange {
  return within({ from: timeAt(range, share), to: timeAt(range, 1 + share) }, duration);
}

/** Round times for the axis, no more than `most` steps of them. */
export function ticksIn(range: TimeRange, most: number): number[] {
  const least = lengthOf(range) / Math.max(1, most);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
  const first = Math.ceil(range.from / step - 1e-9);
  const length = Math.floor(range.to / step + 1e-9) - first + 1;
  return Array.from({ length }, (_, at) => roundTo((first + at) * step, 3) + 0);
}
