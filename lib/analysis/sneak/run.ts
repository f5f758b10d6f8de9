// A run through space and time, and the route that walks it.
import { placeOf, roundTo, type Point } from '../../game/math/point';
import type { Placement, Travel } from '../engine';
import type { RouteStop } from '../scene';

export const POSE = { upright: 0, crouched: 1, hidden: 2 } as const;
export type Pose = (typeof POSE)[keyof typeof POSE];

/** A straight walk, or a wait if both ends are the same object. */
export interface Stint<End extends Point = Point> {
  from: End;
  to: End;
  starts: number;
  ends: number;
  pose: Pose;
}

export const isWait = ({ from, to }: Stint): boolean => from === to;

export const speedIn = (travel: Travel, pose: Pose): number =>
  pose === POSE.crouched ? travel.crouchedSpeed : travel.playerSpeed;

/** A hider without a time is fully still. */
export function posed({ x, y, z }: Point, pose: Pose, hideTime?: number): Placement {
  return { x, y, z, crouch: pose === POSE.crouched, hidden: pose === POSE.hidden, hideTime };
}

export function placementIn(travel: Travel, stint: Stint, time: number): Placement {
  const { from, to, starts, ends, pose } = stint;
  const place = isWait(stint) || time >= ends ? to : travel.between(from, to, (time - starts) / (ends - starts));
  return posed(place, pose, time - starts);
}

const INSTANT = 1e-9;

/** Drops what takes no time, and joins waits that follow each other in one pose. */
export function compacted<Each extends Stint>(stints: Each[]): Each[] {
  const kept: Each[] = [];
  for (const stint of stints) {
    if (stint.ends - stint.starts < INSTANT) continue;
    const last = kept.at(-1);
    if (last && isWait(last) && isWait(stint) && last.pose === stint.pose)
      kept[kept.length - 1] = { ...last, ends: stint.ends };
    else kept.push(stint);
  }
  return kept;
}

/** Waits and speeds are rounded, each wait making up for the rounding before it. */
export function routeOf(travel: Travel, start: Point, stints: Stint[]): RouteStop[] {
  const route: RouteStop[] = [];
  const stopAt = (place: Point, crouch: boolean): RouteStop => {
    route.push({ ...placeOf(place), wait: 0, hide: false, crouch, veil: false });
    return route[route.length - 1];
  };
  let now = stints[0]?.starts ?? 0;
  for (const stint of stints) {
    const { from, to, starts, ends, pose } = stint;
    const crouch = pose === POSE.crouched;
    if (isWait(stint)) {
      const wait = roundTo(ends - now, 2);
      if (wait <= 0) continue;
      const last = route.at(-1);
      const stop = last?.wait === 0 && last.crouch === crouch ? last : stopAt(to, crouch);
      Object.assign(stop, { wait, hide: pose === POSE.hidden });
      now += wait;
      continue;
    }
    const [distance, fastest] = [travel.distance(from, to), speedIn(travel, pose)];
    const speed = roundTo(distance / (ends - starts), 3);
    const stop = stopAt(to, crouch);
    if (speed < fastest - 0.001) stop.speed = speed;
    now += distance / (stop.speed ?? fastest);
  }
  if (route.length === 0) stopAt(start, false);
  return route;
}
