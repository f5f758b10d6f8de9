import { seededRandom } from '../lib/game/math/random';

/** Ground for each guard, with a lamp and 67 boxes on it. */
const AREA = 200 ** 2 / 30;

/** 30 sweeping guards on patrol, 30 lamps and 2,000 boxes in the dark, or that many times over at the same density. */
export function guardedLevel(times = 1, sight = 'flat', guards = 30 * times): object {
  const random = seededRandom(11);
  const half = Math.round(Math.sqrt(AREA * 30 * times) / 2);
  const place = (): { x: number; z: number } => ({ x: random(-half + 8, half - 8), z: random(-half + 8, half - 8) });
  const box = (_: unknown, at: number): object => ({
    ...place(),
    ry: random(0, Math.PI),
    ...[
      { kind: 'wall', hx: random(1, 3), hz: 0.2 },
      { kind: 'wall', hx: 0.6, hz: 0.6, top: 1.1 },
      { kind: 'rock', hx: random(0.4, 1), hz: random(0.4, 1) },
      { kind: 'tree', hx: 0.4, hz: 0.4 },
      { kind: at % 25 === 4 ? 'door' : 'fence', hx: 1, hz: 0.1 },
    ][at % 5],
  });
  const guard = (_: unknown, at: number): object => {
    const { x, z } = place();
    return {
      species: 'guard',
      x,
      z,
      y: at % 10 === 9 ? 4 : 0,
      facing: random(0, 360),
      phase: random(0, 10),
      peripheral: { cone: 160, factor: 0.5 },
      sweep: { arc: 90, period: 10, pause: 1 },
      patrol: at % 2 ? [] : [{ x: x + 6, z, wait: 2 }],
    };
  };
  return {
    version: 1,
    world: {
      kind: 'forest',
      size: half * 2,
      boxes: Array.from({ length: 2000 * times }, box),
      lights: Array.from({ length: 30 * times }, () => ({ ...place(), radius: 12 })),
    },
    rules: { sight, light: { ambient: 0.2 } },
    predators: Array.from({ length: guards }, guard),
    analysis: { view: 'time' },
  };
}
