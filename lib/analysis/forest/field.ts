import { forestOf } from '../../game/forest';
import { fireflyFactor, stillnessFactor } from '../../game/multipliers';
import { decideWithoutCover, isImmune, watcherOf } from '../../game/predator';
import { Ray } from '../../game/ray';
import { wrap } from '../../game/wrap';
import { SEEN_HIDING, SEEN_MOVING, type FieldPlan } from '../engine';
import { HIDE, type ForestGround } from './ground';
import type { ForestScene } from './scene';
import { ShadowFan } from './shadow-fan';

/** The first of the columns or rows within reach of a coordinate, and how many there are. */
function windowAround(
  ground: ForestGround,
  coordinate: number,
  reach: number,
  wraps: boolean,
): [first: number, count: number] {
  const indexAt = (value: number): number => Math.floor(value / ground.cell + ground.columns / 2);
  const [first, last] = [indexAt(coordinate - reach), indexAt(coordinate + reach)];
  if (wraps && last - first + 1 < ground.columns) return [first, last - first + 1];
  if (wraps) return [0, ground.columns];
  return [Math.max(0, first), Math.max(0, Math.min(ground.columns - 1, last) - Math.max(0, first) + 1)];
}

/** One predator's verdict on a player at each cell centre: moving, and fully still wherever hiding is possible. */
export function planField(scene: ForestScene, ground: ForestGround, index: number): FieldPlan {
  const { world, rules } = scene;
  const forest = forestOf(world);
  const { span } = forest;
  const predator = scene.predators[index];
  const watcher = watcherOf(forest, rules, predator);
  const glows = rules.firefly.amount > 0;
  const reach = Math.max(watcher.range * (1 + rules.firefly.gain * rules.firefly.amount), watcher.contactRange);
  const [column, columns] = windowAround(ground, wrap(predator.x, span), reach, world.wrap);
  const [row, rows] = windowAround(ground, wrap(predator.z, span), reach, world.wrap);
  const onMap = (at: number): number => (at + ground.columns) % ground.columns;
  const mapColumns = Int32Array.from({ length: columns }, (_, at) => onMap(column + at));
  const dxs = Float64Array.from(mapColumns, (at) => wrap(ground.middle(at) - predator.x, span));

  const fan = new ShadowFan(forest, predator, reach);
  const ray = new Ray().aim(predator, predator, span);
  const still = stillnessFactor(rules, 1);
  const moving = { immune: isImmune(scene.player), concealed: false, conspicuity: 1 };
  const hiding = { ...moving };
  // Whatever stops the sampled walk stops the exact one too, so a line that the fan finds clear is clear.
  const coverHides = (): boolean => fan.blocks(ray) && (rules.walk === 'exact' || forest.blocks(rules.walk, ray));

  const fillRow = (windowRow: number, cells: Uint8Array): void => {
    const mapRow = onMap(row + windowRow);
    const z = ground.middle(mapRow);
    ray.dz = wrap(z - predator.z, span);
    for (let at = 0; at < columns; at++) {
      ray.dx = dxs[at];
      if (glows) moving.conspicuity = fireflyFactor(rules, { x: ground.middle(mapColumns[at]), z }, span);
      const seenMoving = decideWithoutCover(watcher, moving, ray) === undefined && !coverHides();
      const hide = ground.hiding[mapRow * ground.columns + mapColumns[at]];
      let seenHiding = seenMoving;
      if (hide !== HIDE.cannot) {
        hiding.concealed = hide === HIDE.inside;
        hiding.conspicuity = still * moving.conspicuity;
        const reason = decideWithoutCover(watcher, hiding, ray);
        seenHiding = reason === 'contact' || (reason === undefined && seenMoving);
      }
      cells[windowRow * columns + at] = (seenMoving ? SEEN_MOVING : 0) | (seenHiding ? SEEN_HIDING : 0);
    }
  };
  return { column, row, columns, rows, fillRow };
}
