import type { Engine, Placement, Travel } from '../engine';
import type { Patroller, RouteStop, Scene } from '../scene';
import { durationOf, legAt, legsOf, patrolStops, placeOn, type Leg } from './schedule';

/** One loop of the fog tide. */
const IDLE_DURATION = 90;
export const MAX_DURATION = 3600;

function patrolling(travel: Travel, predator: Patroller): { period: number; at(time: number): Patroller } {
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
    return { ...predator, ...placeOn(travel, legs[index], inRound), facing: facings[index] };
  };
  return { period, at };
}

function playerPlacement(travel: Travel, legs: Leg<RouteStop>[], time: number): Placement {
  let index = legAt(legs, time);
  const place = placeOn(travel, legs[index], time);
  if (time < legs[index].arrives || !legs[index].to.hide) return place;
  // Hiding carries on through waypoints that do not move the player.
  while (legs[index].arrives === legs[index].departs && legs[index - 1]?.to.hide) index--;
  return { ...place, hidden: true, hideTime: time - legs[index].arrives };
}

export interface Staging<S extends Scene = Scene> {
  duration: number;
  legs: Leg<RouteStop>[];
  /** The scene as it is at a time. It depends on nothing else, so scrubbing in any order gives the same states. */
  at(time: number): S;
}

export function stagingOf<S extends Scene>(engine: Engine, scene: S): Staging<S> {
  const travel = engine.travel(scene);
  const legs = legsOf(travel, scene.player, scene.player.route, travel.playerSpeed);
  const patrols = scene.predators.map((predator) => patrolling(travel, predator));
  const veilHolds = legs.filter(({ to }) => to.veil).map(({ departs, ends }) => [departs, ends] as const);
  const natural = durationOf(legs) || Math.max(0, ...patrols.map(({ period }) => period)) || IDLE_DURATION;
  const at = (time: number): S => {
    // With no route the player stays as they are, which may be on a rock.
    const posed =
      legs.length > 0
        ? engine.withPlayer(scene, playerPlacement(travel, legs, time))
        : { ...scene, player: { ...scene.player, hideTime: (scene.player.hideTime ?? 0) + time } };
    return engine.withClock({ ...posed, predators: patrols.map((patrol) => patrol.at(time)) }, time, veilHolds) as S;
  };
  return { duration: scene.analysis.duration ?? Math.min(natural, MAX_DURATION), legs, at };
}
