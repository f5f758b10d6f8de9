import { roundTo, type Point } from '../../game/math/point';
import type { Engine, Ground, Travel } from '../engine';
import { exposureOf, heatOf } from '../exposure/exposure';
import { fromAllPosts, mapsPatrols } from '../exposure/patrol-posts';
import { NoAnswer, requirePredators, stretch, type Job } from '../job';
import type { Raster } from '../raster';
import type { Scene } from '../scene';
import { obstructionText } from '../wording';
import { cheapestPath } from './cheapest-path';
import { sightedParts, type Sighted } from './watched-way';

/** One exposed step costs more than any detour. */
const EXPOSED_TOLL = 1e7;
/** A mild reason to keep off the edge of a shadow. */
const EDGE_TOLL = 2;
/** A sliver of sight can lie between two safe cell centres. The search is run again without it, this often at most. */
const RETRIES = 6;
/** Straightening looks this many points ahead at most, which keeps it linear. */
const LONGEST_SHORTCUT = 48;
/** The wider detour takes longer than the one that it replaces. */
const SPARE_TIME = 1.25;

export interface Route {
  /** From the player to the goal. */
  points: Point[];
  length: number;
  /** The length walked in sight of anyone. */
  exposed: number;
  sighted: Sighted[];
}

export interface Routes {
  safest: Route;
  shortest: Route;
  raster: Raster;
  /** Who sees each end, by place in the list. No route can avoid them. */
  atEnds: Record<'start' | 'goal', number[]>;
}

type Measure = (from: Point, to: Point) => number;

function exposedLength(engine: Engine, scene: Scene, travel: Travel): Measure {
  return (from, to) => sum(sightedParts(engine, scene, travel, from, to).map(({ length }) => length));
}

function* eachLeg(points: Point[], measure: Measure): Job<number[]> {
  const amounts: number[] = [];
  for (let leg = 1; leg < points.length; leg++) {
    yield leg / points.length;
    amounts.push(measure(points[leg - 1], points[leg]));
  }
  return amounts;
}

const sum = (amounts: number[]): number => amounts.reduce((a, b) => a + b, 0);

/** Replaces runs of steps by straight walks that are free and cost no more. */
function* straightened(points: Point[], travel: Travel, measure: Measure): Job<Point[]> {
  const costs = yield* stretch(eachLeg(points, measure), 0, 0.2);
  const kept = [points[0]];
  for (let from = 0; from < points.length - 1;) {
    const fits = (to: number): boolean =>
      !travel.obstruction(points[from], points[to]) &&
      measure(points[from], points[to]) <= sum(costs.slice(from, to)) + 1e-9;
    let to = Math.min(points.length - 1, from + LONGEST_SHORTCUT);
    for (; to > from + 1 && !fits(to); to -= Math.ceil((to - from) / 6)) yield 0.2 + (0.8 * from) / points.length;
    kept.push(points[(from = to)]);
  }
  return kept;
}

/** The nearest cell whose centre can be walked to from a place. */
function entryCell(ground: Ground, travel: Travel, place: Point, what: string): number {
  const cell = ground.cellAt(place);
  const obstruction = cell < 0 ? 'off-map' : travel.obstruction(place, place);
  if (obstruction) throw new NoAnswer(`${what} is in ${obstructionText(obstruction)}. Move it onto open ground.`);
  const candidates = [cell];
  ground.eachNeighbour(cell, (next) => candidates.push(next));
  const entry = candidates
    .filter((candidate) => ground.walkable[candidate] && !travel.obstruction(place, ground.centre(candidate)))
    .sort((a, b) => travel.distance(place, ground.centre(a)) - travel.distance(place, ground.centre(b)))[0];
  if (entry === undefined)
    throw new NoAnswer(`There is no path: ${what.toLowerCase()} is boxed in. Move it, or use smaller cells.`);
  return entry;
}

function* routesTo(engine: Engine, scene: Scene, goal: Point, purpose?: string): Job<Routes> {
  const map = yield* stretch(exposureOf(engine, scene, purpose), 0, 0.2);
  const { ground } = map;
  const travel = engine.travel(scene);
  const measure = exposedLength(engine, scene, travel);
  const start = entryCell(ground, travel, scene.player, 'The player');
  const end = entryCell(ground, travel, goal, 'The goal');

  function* search(toll: (cell: number) => number): Job<{ cells: number[]; points: Point[] }> {
    const cells = yield* cheapestPath(ground, travel, start, end, toll);
    if (!cells) throw new NoAnswer('There is no walkable path from the player to the goal.');
    const places = [scene.player, ...cells.map(ground.centre), goal];
    return { cells, points: places.map(({ x, z }) => ({ x: roundTo(x, 9), z: roundTo(z, 9) })) };
  }

  function* routeAlong(steps: Point[], cost: Measure): Job<Route> {
    const points = yield* stretch(straightened(steps, travel, cost), 0, 0.8);
    const sighted: Sighted[] = [];
    for (let leg = 1; leg < points.length; leg++) {
      yield 0.8 + (0.2 * leg) / points.length;
      sighted.push(...sightedParts(engine, scene, travel, points[leg - 1], points[leg]));
    }
    return {
      points,
      sighted,
      exposed: sum(sighted.map(({ length }) => length)),
      length: sum(points.slice(1).map((point, leg) => travel.distance(points[leg], point))),
    };
  }

  const direct = yield* stretch(
    search(() => 1),
    0.2,
    0.3,
  );
  const shortest = yield* stretch(
    routeAlong(direct.points, () => 0),
    0.3,
    0.35,
  );

  const counts = map.counts.moving;
  const slivers = new Set<number>();
  const tolls = new Float32Array(counts.length);
  const toll = (cell: number): number => {
    if (counts[cell] > 0) return EXPOSED_TOLL;
    if (slivers.has(cell)) return EXPOSED_TOLL / 10;
    if (tolls[cell] === 0) {
      tolls[cell] = 1;
      ground.eachNeighbour(cell, (next) => counts[next] > 0 && (tolls[cell] = EDGE_TOLL));
    }
    return tolls[cell];
  };
  let best = { points: shortest.points, exposed: shortest.exposed };
  for (let attempt = 0, known = -1; attempt <= RETRIES && best.exposed > 0 && slivers.size > known; attempt++) {
    const share = 0.35 + attempt * 0.07;
    const { cells, points } = yield* stretch(search(toll), share, share + 0.05);
    const legs = yield* stretch(eachLeg(points, measure), share + 0.05, share + 0.07);
    if (sum(legs) < best.exposed) best = { points, exposed: sum(legs) };
    known = slivers.size;
    cells.forEach((cell, step) => {
      if (legs[step] > 0 && counts[cell] === 0 && counts[cells[step - 1]] === 0) slivers.add(cell);
    });
  }
  const safest = best.points === shortest.points ? shortest : yield* stretch(routeAlong(best.points, measure), 0.85, 1);
  const seers = ({ x, z }: Point): number[] =>
    engine.verdicts(engine.withPlayer(scene, { x, z })).flatMap(({ seen }, predator) => (seen ? predator : []));
  return { safest, shortest, raster: heatOf(map, 'moving'), atEnds: { start: seers(scene.player), goal: seers(goal) } };
}

export function* safestRoute(rules: Engine, scene: Scene): Job<Routes> {
  const engine = mapsPatrols(scene) ? fromAllPosts(rules) : rules;
  const { goal } = scene.analysis;
  requirePredators(scene);
  if (!goal) throw new NoAnswer('Set a goal to find the safest way there from the player.');
  const routes = yield* stretch(routesTo(engine, scene, goal), 0, 0.6);
  const { safest, shortest } = routes;
  if (safest === shortest || safest.exposed > 0) return routes;

  // Sight grows as the clock runs, so a detour that skirts its edge is seen when played. Prefer one that stays unseen.
  const travel = engine.travel(scene);
  const later = engine.withClock(scene, (SPARE_TIME * safest.length) / travel.playerSpeed, []);
  function* unseenIn(state: Scene, { points }: Route): Job<boolean> {
    return sum(yield* eachLeg(points, exposedLength(engine, state, travel))) === 0;
  }
  if (yield* stretch(unseenIn(later, safest), 0.6, 0.62)) return routes;
  const wider = (yield* stretch(routesTo(engine, later, goal, 'later'), 0.62, 0.98)).safest;
  return (yield* stretch(unseenIn(scene, wider), 0.98, 1))
    ? { ...routes, safest: { ...wider, exposed: 0, sighted: [] } }
    : routes;
}
