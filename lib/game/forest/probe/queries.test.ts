import { expect, test } from 'vitest';
import { sceneOf } from '../../../testing/scenes';
import {
  bucketOf,
  columnTop,
  coverFrom,
  distanceAt,
  exposureBehind,
  isBlocked,
  isInCover,
  muzzleClearance,
  peekSide,
  shelterFrom,
  shuffleHint,
} from './queries';

const { probe, body } = sceneOf().rules;

/** Columns by bearing, from the lowest sample up: # is a hit 1 away and ! is one 0.3 away. */
function readOf(columns: Record<number, string> = {}) {
  const distances = new Float64Array(84).map(
    (_, at) => ({ '#': 1, '!': 0.3 })[columns[Math.floor(at / 7) * 30]?.[at % 7]] ?? Infinity,
  );
  return { ...probe, distances };
}
const FULL = '#######';

test.each([
  [14.9, 0],
  [15, 1],
  [-15, 0],
  [-15.1, 11],
  [345, 0],
  [750, 1],
  [-390, 11],
  [NaN, 0],
  [Infinity, 0],
])('%d° falls in bucket %d', (degrees, bucket) => expect(bucketOf(readOf(), degrees)).toBe(bucket));

test('a hit at exactly the reach blocks, and levels clamp', () => {
  const read = readOf({ 0: '!.....#' });
  expect([isBlocked({ ...read, reach: 1 }, 0, 6), isBlocked({ ...read, reach: 0.99 }, 0, 6)]).toEqual([true, false]);
  expect([distanceAt(read, 0, -3), distanceAt(read, 12, 99)]).toEqual([0.3, 1]);
});

test.each([
  ['', 0],
  ['.######', 0],
  ['##.####', 0.6],
  [FULL, 2],
])('the column "%s" tops out at %d', (column, top) => expect(columnTop(readOf({ 0: column }), 0)).toBe(top));

test('shelter is the tallest column in the arc, and the lowest bearing of equals', () => {
  expect(shelterFrom(readOf({ 0: '#', 30: '!##', 60: FULL }), 0, 45)).toEqual({
    height: 0.9,
    bearing: 30,
    distance: 0.3,
  });
  expect(shelterFrom(readOf({ 330: '##', 0: '##' }), 0, 45).bearing).toBe(330);
  expect(shelterFrom(readOf({ 60: FULL }), 7, 45)).toEqual({ height: 0, bearing: 7, distance: Infinity });
  expect(shelterFrom(readOf({ 60: FULL }), 7, 60).height).toBe(2);
});

test.each([
  [0, 'none', 0],
  [1, 'none', 17],
  [2, 'none', 33],
  [3, 'crouched', 91],
  [4, 'crouched', 100],
  [5, 'crouched', 100],
  [6, 'standing', 94],
  [7, 'standing', 100],
])('%d blocked samples give stance %s and hide %d in 100', (samples, stance, hidden) => {
  const cover = coverFrom(readOf({ 0: '#'.repeat(samples) }), 0, probe, body);
  expect([cover.stance, Math.round(cover.hidden * 100)]).toEqual([stance, hidden]);
});

test('a body of no height is exposed', () => expect(exposureBehind(1, 0)).toBe(1));

test.each([
  [0.6, false, true],
  [0.59, false, false],
  [0.46, true, true],
  [0.45, true, false],
])('hidden %d, in cover before %s: %s', (hidden, before, after) =>
  expect(isInCover(hidden, before, probe)).toBe(after),
);

test.each([
  [{ 30: FULL }, 'none'],
  [{ 0: FULL, 30: FULL, 60: '###', 300: '###' }, 'both'],
  [{ 0: FULL, 300: '...#' }, 'left'],
  [{ 0: FULL, 60: '......#' }, 'right'],
  [{ 0: FULL, 60: FULL, 300: FULL }, 'none'],
])('facing +z, %j peeks %s', (columns, side) => expect(peekSide(readOf(columns), 0)).toBe(side));

test.each([
  ['###', 1.45, 0],
  ['###', 0.9, 1.2],
  ['###', 1.19, 1.2],
  ['....#', 1.45, 1.7],
  ['#', 0.1, 0.6],
  [FULL, 1.45, 2.2],
])('past "%s" a muzzle at %d needs %d', (column, muzzle, needs) =>
  expect(muzzleClearance(readOf({ 0: column, 30: FULL }), 0, muzzle)).toBe(needs),
);

test.each([
  [{ 60: '####', 90: FULL }, 90],
  [{ 270: FULL, 90: FULL }, 270],
  [{ 60: '####', 90: '!######' }, 60],
  [{ 120: FULL }, undefined],
  [{ 60: '###' }, undefined],
])('from a shelter of 0.9, %j hints at %s', (columns, bearing) =>
  expect(shuffleHint(readOf(columns), 0, 0.9)).toBe(bearing),
);
