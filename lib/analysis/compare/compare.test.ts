import { expect, test } from 'vitest';
import { sceneOf } from '../../testing/scenes';
import { forestEngine as engine } from '../forest/engine';
import { finish } from '../job';
import { CHANGE, compare } from './compare';
import { flipPoint, sweep } from './dial-study';

const wolfWith = (radius: number, partial = {}) =>
  sceneOf({ world: { size: 64 }, rules: { species: { wolf: { radius } } }, predators: [{ x: 8, z: 0 }], ...partial });
const RADIUS = { path: ['rules', 'species', 'wolf', 'radius'], value: 10, min: 0, max: 19, whole: false };
const discShare = (radius: number) => expect.closeTo((Math.PI * radius ** 2) / 62 ** 2, 1.8);

test('a shorter radius makes a ring safe and flips the verdict', () => {
  const result = finish(compare(engine, wolfWith(6), wolfWith(10)));
  expect(result).toMatchObject({
    before: { moving: discShare(10) },
    after: { moving: discShare(6) },
    nowSafe: expect.closeTo(result.before.moving - result.after.moving, 9),
    nowExposed: 0,
    flips: [{ name: 'Wolf 1', before: 'seen', after: 'out-of-range' }],
  });
  const changeAt = (x: number) => result.raster.values[engine.lattice(wolfWith(6)).cellAt({ x, z: 0 })];
  expect([8, 0, -9].map(changeAt)).toEqual([CHANGE.stillExposed, CHANGE.nowSafe, CHANGE.none]);
});

test('a map of another size is compared place by place', () => {
  const result = finish(compare(engine, wolfWith(10), wolfWith(10, { world: { size: 48 } })));
  expect(result).toMatchObject({ nowSafe: 0, nowExposed: 0, flips: [] });
});

test('a predator that only one side has is listed', () => {
  const [one, none] = [wolfWith(10), wolfWith(10, { predators: [] })];
  expect(finish(compare(engine, one, none))).toMatchObject({ nowExposed: discShare(10), flips: [{ after: 'seen' }] });
  expect(finish(compare(engine, none, one))).toMatchObject({ nowSafe: discShare(10), flips: [{ before: 'seen' }] });
});

test('a sweep spans the dial and includes its own value', () => {
  const curve = finish(sweep(engine, wolfWith(10), RADIUS));
  expect([curve[0].value, curve.at(-1)!.value]).toEqual([0, 19]);
  expect(curve.map(({ value }) => value)).toContain(10);
  expect(curve.map(({ moving }) => moving)).toEqual(curve.map(({ value }) => discShare(value)));
});

test('the flip point is where the radius meets the distance', () => {
  const flip = (scene, dial) => flipPoint(engine, scene, 0, { ...RADIUS, ...dial });
  expect(flip(wolfWith(10), {})).toEqual({ value: expect.closeTo(8, 6), becomes: 'out-of-range' });
  expect(flip(wolfWith(3), { value: 3, whole: true })).toEqual({ value: 9, becomes: 'seen' });
  const fog = { path: ['rules', 'fog', 'amount'], value: 0, max: 1 };
  expect(flip(wolfWith(10), fog)!.value).toBeCloseTo(0.2 / 0.35, 6);
  expect(flip(wolfWith(20), fog)).toBeUndefined();
});

test('a value typed beyond the slider still has its flip point', () => {
  expect(flipPoint(engine, wolfWith(150), 0, { ...RADIUS, value: 150 })?.value).toBeCloseTo(8, 6);
});
