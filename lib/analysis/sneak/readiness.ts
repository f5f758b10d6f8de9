// What can be told about a level without a search: which settings count, and the edit that mends a bad start or goal.
import { roundTo, type Point } from '../../game/math/point';
import { changeAt, type Path } from '../change';
import type { Engine } from '../engine';
import { nearestFree } from '../free-place';
import type { Remedy } from '../idle';
import type { Job } from '../job';
import type { Scene } from '../scene';
import { stagingOf } from '../time/staging';

export interface Readiness {
  hasMeter: boolean;
  crouchingHelps: boolean;
  fix?: Remedy;
}

function fixFor(engine: Engine, scene: Scene): Remedy | undefined {
  const { player, predators, analysis } = scene;
  if (!analysis.goal) return undefined;
  const [travel, lattice] = [engine.travel(scene), engine.lattice(scene)];
  const isOpen = (place: Point): boolean => lattice.cellAt(place) >= 0 && !travel.obstruction(place, place);
  const move = (label: string, path: Path, from: Point, suits: typeof isOpen): Remedy | undefined => {
    const to = nearestFree(travel, from, predators, suits);
    const changes = (['x', 'z'] as const).map((axis) => changeAt([...path, axis], roundTo(to[axis], 6)));
    return suits(to) ? { label, changes } : undefined;
  };
  if (!isOpen(player)) return move('Move the player to open ground', ['player'], player, isOpen);
  if (!isOpen(analysis.goal)) return move('Move the goal to open ground', ['analysis', 'goal'], analysis.goal, isOpen);

  if (analysis.sneak.style === 'uncaught' && engine.hasMeter(scene)) return undefined;
  const atStart = stagingOf(engine, scene).at(0);
  const isSeen = ({ x, z }: Point): boolean =>
    engine.verdicts(engine.withPlayer(atStart, { x, z })).some(({ seen }) => seen);
  if (!isSeen(player)) return undefined;
  return move('Move the player out of sight', ['player'], player, (place) => isOpen(place) && !isSeen(place));
}

export function* readiness(engine: Engine, scene: Scene): Job<Readiness> {
  yield 0;
  return {
    hasMeter: engine.hasMeter(scene),
    crouchingHelps: engine.travel(scene).crouchingHelps,
    fix: fixFor(engine, scene),
  };
}
