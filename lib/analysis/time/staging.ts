import type { Engine, Placement, Travel } from '../engine';
import type { Patroller, RouteStop, Scene } from '../scene';
import { durationOf, legAt, legsOf, patrolStops, placeOn, type Leg } from './schedule';

/** One loop of the fog tide. */
const IDLE_DURATION = 90;
export const MAX_DURATION = 3600;

export function patrolling(travel: Travel, predator: Patroller): { period: number; at(time: number): Patroller } {
  const legs = legsOf(travel, predator, patrolStops(predator), predator.speed);
  const period = durationOf(legs);
  let facing = predator.facing;
  // A leg that goes nowhere keeps the facing of the one before.
  const facings = legs.map(
    ({ from, to, departs, arrives }) => (facing = arrives > departs ? travel.bearing(from, to) : facing),
  );
  const at = (time: number): Patroller => {
    if (period === 0) return predator;
    const inRound = predator.repeat === 'once' ? time : time % period;
    const index = legAt(legs, inRound);
    const { x, z } = placeOn(travel, legs[index], inRound);
    return { ...predator, x, z, facing: facings[index] };
  };
  return { period, at };
}

function followingRoute(travel: Travel, legs: Leg<RouteStop>[]): (time: number) => Placement {
  let since = 0;
  // Hiding carries on through waypoints that do not move the player.
  const hiddenSince = legs.map(
    ({ departs, arrives }, index) => (since = arrives === departs && legs[index - 1]?.to.hide ? since : arrives),
  );
  return (time) => {
    const index = legAt(legs, time);
    const { x, z } = placeOn(travel, legs[index], time);
    if (time < legs[index].arrives || !legs[index].to.hide) return { x, z };
    return { x, z, hidden: true, hideTime: time - hiddenSince[index] };
  };
}

/** A world without hiding has no `hideTime`, and must not gain one. */
function afterWaiting<S extends Scene>(scene: S, time: number): S {
  const { hideTime } = scene.player;
  return hideTime === undefined ? scene : { ...scene, player: { ...scene.player, hideTime: hideTime + time } };
}

export interface Staging<S extends Scene = Scene> {
  /** The timeline's length. */
  duration: number;
  /** How much of the clock "anywhere on patrol" takes in: the timeline, and unless its length is set, every whole round. */
  span: number;
  legs: Leg<RouteStop>[];
  /** The scene as it is at a time. It depends on nothing else, so scrubbing in any order gives the same states. */
  at(time: number): S;
}

export function stagingOf<S extends Scene>(engine: Engine, scene: S): Staging<S> {
  const travel = engine.travel(scene);
  const legs = legsOf(travel, scene.player, scene.player.route, travel.playerSpeed);
  const placement = followingRoute(travel, legs);
  const patrols = scene.predators.map((predator) => patrolling(travel, predator));
  const veilHolds = legs.filter(({ to }) => to.veil).map(({ departs, ends }) => [departs, ends] as const);
  const longestRound = Math.max(0, ...patrols.map(({ period }) => period)) || IDLE_DURATION;
  const lasting = (natural: number): number => scene.analysis.duration ?? Math.min(natural, MAX_DURATION);
  const at = (time: number): S => {
    // With no route the player stays as they are, which may be on a rock.
    const posed = legs.length > 0 ? engine.withPlayer(scene, placement(time)) : afterWaiting(scene, time);
    return engine.withClock({ ...posed, predators: patrols.map((patrol) => patrol.at(time)) }, time, veilHolds) as S;
  };
  return {
    duration: lasting(durationOf(legs) || longestRound),
    span: lasting(Math.max(durationOf(legs), longestRound)),
    legs,
    at,
  };
}
