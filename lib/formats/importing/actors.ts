import { counted } from '../../analysis/wording';
import { roundTo, type Point } from '../../game/math/point';
import { LIMITS } from '../../scenario/limits';
import type { Level, MapObject } from '../source';
import { objectsInUse } from './outline';
import type { Plan } from './plan';
import { speciesSuggested } from './words';

/** Room for a number after it. */
const NAME_LENGTH = LIMITS.nameLength - 4;

/** Names that repeat are numbered. */
function distinct(names: string[]): (string | undefined)[] {
  return names.map((name, at) => {
    const count = (among: string[]): number => among.filter((other) => other === name).length;
    return name && count(names) > 1 ? `${name} ${count(names.slice(0, at + 1))}` : name || undefined;
  });
}

export function actorsOf(
  level: Level,
  plan: Plan,
  place: (point: Point) => Point,
  notes: string[],
): { predators: { patrol: Point[] }[]; player?: object; goal?: Point } {
  /** Where an object starts, and then its waypoints. */
  const wayOf = ({ points, centre, patrol = [] }: MapObject): Point[] => {
    const way = points ?? [centre, ...patrol];
    if (way.length > LIMITS.waypoints + 1)
      notes.push(`Paths were cut to the limit of ${counted(LIMITS.waypoints, 'waypoint')}.`);
    return way.slice(0, LIMITS.waypoints + 1).map(place);
  };
  const objects = objectsInUse(level, plan);
  const watchers = objects.filter(({ role }) => role === 'predator' || role === 'patrol');
  const players = objects.filter(({ role }) => role === 'player');
  if (watchers.length > LIMITS.predators)
    notes.push(`Kept the first ${LIMITS.predators} of ${counted(watchers.length, 'predator')}, which is the limit.`);
  if (players.length > 1) notes.push(`Of ${players.length} places for the player, the first was used.`);

  const kept = watchers.slice(0, LIMITS.predators);
  const names = distinct(kept.map(({ object }) => (object.name || object.sort).trim().slice(0, NAME_LENGTH)));
  const predators = kept.map(({ object, role, layer }, at) => {
    const [start, ...patrol] = role === 'patrol' ? wayOf(object) : [place(object.centre)];
    const species =
      plan.target === 'forest' &&
      (speciesSuggested(`${object.sort} ${object.name}`) ?? (speciesSuggested(layer.name) === 'camera' && 'camera'));
    const repeat = patrol.length > 0 && object.shape !== 'polygon' && !object.loops ? 'reverse' : 'loop';
    return {
      name: names[at],
      ...(species && { species }),
      ...start,
      facing: roundTo(object.facing ?? 0, 2) % 360,
      patrol,
      repeat,
    };
  });
  const goals = objects.filter(({ role }) => role === 'goal');
  if (goals.length > 1) notes.push(`Of ${goals.length} places for the goal, the first was used.`);
  const goal = goals[0] && place(goals[0].object.centre);
  if (players.length === 0) return { predators, goal };
  const [start, ...route] = wayOf(players[0].object);
  return { predators, goal, player: { ...start, route } };
}
