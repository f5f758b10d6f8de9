// A patrol as the places it is watched from, for questions that leave time out.
import { seesAllRound } from '../../game/math/cone';
import { perObject } from '../../game/math/memo';
import type { Engine, Travel } from '../engine';
import type { Patroller, Scene } from '../scene';
import { anyoneChangesOverTime, changesOverTime, patrolStops } from '../time/schedule';

/** Shared among a scenario's patrols. Past it, posts are more than 1 apart. */
const MOST_POSTS = 4096;

function postsAlong(travel: Travel, predator: Patroller, most: number): Patroller[] {
  const stops = patrolStops(predator);
  const legs = stops
    .map((to, leg) => [stops[leg - 1] ?? predator, to] as const)
    .filter((leg) => travel.distance(...leg) > 0);
  const spacing = Math.max(1, legs.reduce((sum, leg) => sum + travel.distance(...leg), 0) / most);
  const posts = new Map<string, Patroller>();
  const add = (post: Patroller): unknown =>
    posts.set(`${post.x} ${post.z} ${!seesAllRound(post) && post.facing}`, post);
  add(predator);
  for (const leg of legs) {
    const [steps, facing] = [Math.ceil(travel.distance(...leg) / spacing), travel.bearing(...leg)];
    for (let step = 0; step <= steps; step++) add({ ...predator, ...travel.between(...leg, step / steps), facing });
  }
  const stride = Math.max(1, Math.floor(posts.size / most));
  return [...posts.values()].filter((_, at) => at % stride === 0);
}

const remembered = perObject<object, (predators: object) => { posts?: Patroller[][] }>(() => perObject(() => ({})));

/** For each predator, itself as it was placed, and then at each post along its patrol, facing the way it walks. */
export function postsOf(engine: Engine, scene: Scene): Patroller[][] {
  const { world, predators } = scene;
  const most = MOST_POSTS / predators.filter(changesOverTime).length;
  return (remembered(world)(predators).posts ??= predators.map((predator) =>
    postsAlong(engine.travel(scene), predator, most),
  ));
}

/** Whether the maps count what is seen from anywhere on a patrol. */
export const mapsPatrols = (scene: Scene): boolean =>
  scene.analysis.patrols === 'walking' && anyoneChangesOverTime(scene);

/** The same rules, but a predator sees whatever any of its posts does. */
export function fromAllPosts(engine: Engine): Engine {
  const verdicts: Engine['verdicts'] = (scene) =>
    postsOf(engine, scene).map((predators) => {
      const all = engine.verdicts({ ...scene, predators });
      return all.find(({ seen }) => seen) ?? all[0];
    });
  return { ...engine, verdicts };
}

/** Each predator at its nearest post that sees the player, or else at its nearest. */
export function atWorst(engine: Engine, scene: Scene): Patroller[] {
  const travel = engine.travel(scene);
  return postsOf(engine, scene).map((posts) => {
    const verdicts = engine.verdicts({ ...scene, predators: posts });
    const seeing = posts.filter((_, at) => verdicts[at].seen);
    const away = (post: Patroller): number => travel.distance(post, scene.player);
    return (seeing.length > 0 ? seeing : posts).reduce((best, post) => (away(post) < away(best) ? post : best));
  });
}
