import { expect, test } from 'vitest';
import { plainCrossed } from '../../../../bench/peers/plain-tactics';
import { boardWith, randomBoard, randomUnit, unitAt } from '../../../testing/tactics';
import { seededRandom } from '../../math/random';
import { lineOfSight } from './line';
import { LineCache } from './line-cache';

function following(board, capacity) {
  const cache = new LineCache(capacity);
  cache.follow(board);
  return cache;
}

test('a line is computed once whoever asks, and again for another kind, elevation or direction', () => {
  const cache = following(boardWith(5, 5, {}));
  const target = unitAt(4, 4);
  const mover = unitAt(0, 0);
  const first = cache.ask(mover, target);
  mover.x = 1;
  cache.ask(mover, target);
  expect(cache.ask(unitAt(0, 0), unitAt(4, 4))).toBe(first);
  cache.ask(target, unitAt(0, 0));
  cache.ask(unitAt(0, 0, 'prone'), target);
  cache.ask(unitAt(0, 0, 'vehicle'), target);
  for (const elevation of [-1000, -1, 1000]) {
    cache.ask(unitAt(0, 0, 'mek', elevation), target);
    cache.ask(unitAt(0, 0), { ...target, elevation });
  }
  expect(cache.stats).toEqual({ asks: 12, hits: 1, drops: 0, evictions: 0 });
  expect(() => cache.ask(unitAt(-1, 0), target)).toThrow('off the board');
});

test('an edit that sight ignores drops nothing, and another size drops everything', () => {
  const cache = following(boardWith(5, 3, { '2,1': { woods: 1 } }));
  cache.ask(unitAt(0, 1), unitAt(4, 1));
  cache.follow(boardWith(5, 3, { '1,1': { cost: 2, theme: 'snow', door: 'open' }, '2,1': { woods: 1, jungle: true } }));
  expect(cache.size).toBe(1);
  cache.follow(boardWith(5, 4, { '2,1': { woods: 1 } }));
  expect([cache.size, cache.stats.drops]).toEqual([0, 1]);
});

test.each([
  { columns: 1, rows: 1, most: 1 },
  { columns: 7, rows: 6, most: 2 },
  { columns: 16, rows: 17, most: 6 },
  { columns: 90, rows: 33, most: 60 },
])('edits drop exactly the lines that touch them on %j', ({ columns, rows, most }) => {
  const random = seededRandom(columns);
  let board = randomBoard(random, columns, rows, 0.3);
  const cache = following(board, 10_000);
  const pairs = Array.from({ length: 300 }, () => [randomUnit(random, board), randomUnit(random, board)]);
  const lines = [...new Map(pairs.map((ends) => [JSON.stringify(ends), ends])).values()];
  const touched = lines.map((ends) =>
    [...ends, ...plainCrossed(...ends)].filter(({ z }) => z >= 0 && z < rows).map(({ x, z }) => z * columns + x),
  );
  let answers = lines.map((ends) => cache.ask(...ends));
  for (let round = 0; round < 25; round++) {
    const changed = new Set(Array.from({ length: random(1, most + 1) }, () => Math.floor(random(0, columns * rows))));
    board = { ...board, cells: board.cells.slice(), palette: [...board.palette] };
    for (const at of changed) {
      const old = board.palette[board.cells[at]];
      const edits = [
        { level: old.level + 1 },
        { smoke: old.smoke ? 0 : 2 },
        { water: old.water === 0 ? undefined : 0 },
      ];
      board.cells[at] = board.palette.push({ ...old, ...edits[Math.floor(random(0, edits.length))] }) - 1;
    }
    const { drops } = cache.stats;
    cache.follow(board);
    const stale = touched.map((hexes) => hexes.some((at) => changed.has(at)));
    expect(cache.stats.drops - drops).toBe(stale.filter(Boolean).length);
    const fresh = lines.map((ends) => cache.ask(...ends));
    expect(fresh.map((answer, at) => answer !== answers[at])).toEqual(stale);
    expect(JSON.stringify(fresh)).toBe(JSON.stringify(lines.map((ends) => lineOfSight(board, ...ends))));
    answers = fresh;
  }
});

test.each([1, 7, 64])('a cache of %i lines stays bounded and never stale', (capacity) => {
  const random = seededRandom(capacity);
  let board = randomBoard(random, 8, 8, 0.5);
  const cache = following(board, capacity);
  const units = Array.from({ length: 12 }, () => randomUnit(random, board));
  const anyUnit = () => units[Math.floor(random(0, units.length))];
  for (let turn = 0; turn < 3000; turn++) {
    if (random() < 0.02) {
      board = { ...board, cells: board.cells.with(random(0, 64), random(0, board.palette.length)) };
      cache.follow(board);
    }
    const ends = [anyUnit(), anyUnit()];
    expect(cache.ask(...ends)).toEqual(lineOfSight(board, ...ends));
    expect(cache.size).toBeLessThanOrEqual(capacity);
  }
  const { asks, hits, drops, evictions } = cache.stats;
  expect(Math.min(hits, drops, evictions)).toBeGreaterThan(0);
  expect(asks - hits - drops - evictions).toBe(cache.size);
});
