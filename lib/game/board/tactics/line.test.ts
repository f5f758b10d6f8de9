import { describe, expect, test } from 'vitest';
import { plainCrossed, plainLine } from '../../../../bench/peers/plain-tactics';
import { OPEN_GROUND } from '../terrain';
import { seededRandom } from '../../math/random';
import { boardWith, randomBoard, randomUnit, unitAt } from '../../../testing/tactics';
import { lineOfSight } from './line';
import { addTally, clearResult } from './result';
import { traceLine } from './trace';
import { restingElevation } from './unit';

const mek = (x, z, elevation = 0) => unitAt(x, z, 'mek', elevation);
/** A single column, looked down from its first hex to its last. */
const downColumn = (terrains, attacker = 'mek', target = 'mek') =>
  lineOfSight(
    boardWith(1, terrains.length, Object.fromEntries(terrains.map((terrain, z) => [`0,${z}`, terrain]))),
    unitAt(0, 0, attacker),
    unitAt(0, terrains.length - 1, target),
  );

describe('quirks', () => {
  test('low foliage in smoke counts twice', () => {
    const low = { woods: 1, lowFoliage: true };
    expect(downColumn([{}, low, {}], 'vehicle', 'vehicle').lightWoods).toBe(1);
    expect(downColumn([{}, { ...low, smoke: 1 }, {}], 'vehicle', 'vehicle').lightWoods).toBe(2);
    expect(downColumn([{}, low, {}]).lightWoods).toBe(0);
    expect(downColumn([{}, { ...low, smoke: 1 }, {}]).lightWoods).toBe(1);
  });

  test('fields level with a higher target count, but not with a higher attacker', () => {
    const column = [{}, {}, { fields: true }, {}, {}];
    expect(downColumn(column, 'vehicle', 'mek').fields).toBe(1);
    expect(downColumn(column, 'mek', 'vehicle').fields).toBe(0);
  });

  test('a superheavy is covered by a rise of 2, not of 1', () => {
    expect(downColumn([{}, {}, { level: 1 }, {}], 'mek', 'superheavy').targetCover).toBe(0);
    expect(downColumn([{}, {}, { level: 2 }, {}], 'mek', 'superheavy')).toMatchObject({ targetCover: 3, modifier: 1 });
  });

  test('a flank breaks an underwater line only when it has no water and is above a top', () => {
    const past = (flank) => {
      const cells = { '0,1': { water: 4 }, '4,1': { water: 2 }, '1,0': flank };
      return lineOfSight(boardWith(5, 3, cells, { water: 4 }), mek(0, 1, -2), mek(4, 1, -2));
    };
    expect(past({})).toMatchObject({ blocked: true, blockedByWater: false });
    expect(past({ level: -1 }).blocked).toBe(false);
    const between = (flank) =>
      lineOfSight(boardWith(7, 3, { '3,0': flank }, { water: 3 }), mek(0, 1, -3), mek(6, 1, -1));
    expect(between({})).toMatchObject({ blocked: true, blockedByHill: false });
    expect(between({ water: 0 }).blocked).toBe(false);
  });

  test('each flank is scored without the spine, so sight can be one-way', () => {
    const board = boardWith(5, 3, { '2,1': { woods: 2 }, '1,0': { woods: 1 }, '1,1': { industrial: 2 } });
    expect(lineOfSight(board, mek(0, 1), mek(4, 1))).toMatchObject({ canSee: true, industrial: 1, modifier: 3 });
    expect(lineOfSight(board, mek(4, 1), mek(0, 1))).toMatchObject({ canSee: false, lightWoods: 1 });
  });

  test('a tie goes right unless the left covers the attacker', () => {
    expect(traceLine(boardWith(5, 3, {}), mek(0, 1), mek(4, 1)).flank).toBe('right');
    expect(traceLine(boardWith(5, 3, { '1,0': { level: 1 } }), mek(0, 1), mek(4, 1))).toMatchObject({
      flank: 'left',
      flankModifiers: { left: 0, right: 0 },
      result: { attackerCover: 3 },
    });
  });

  test('an opaque spine takes no flank and no cover', () => {
    const board = boardWith(5, 3, { '2,1': { woods: 3 }, '1,0': { smoke: 1 }, '3,1': { level: 1 } });
    const { flank, result } = traceLine(board, mek(0, 1), mek(4, 1));
    expect(flank).toBeUndefined();
    expect(result).toMatchObject({ ultraWoods: 1, lightSmoke: 0, targetCover: 0, modifier: null });
  });

  test('from distance 67 a line that is nearly divided is dealt out as if it were', () => {
    const open = boardWith(70, 3, {});
    expect(lineOfSight(open, mek(0, 1), mek(65, 1)).divided).toBe(false);
    const { result, hexes } = traceLine(open, mek(0, 1), mek(67, 1));
    expect(result).toMatchObject({ distance: 67, divided: true });
    expect(hexes.map(({ group }) => group)).toEqual(hexes.map((_, at) => ['left', 'right', 'spine'][at % 3]));
    const screenAt = ({ x, z }) =>
      lineOfSight(boardWith(70, 3, { [`${x},${z}`]: { screen: true } }), mek(0, 1), mek(67, 1)).screens;
    const last = hexes.at(-1);
    expect(last).toMatchObject({ counted: false, group: expect.not.stringMatching('right') });
    expect([screenAt(hexes.at(-2)), screenAt(last)]).toEqual([1, 0]);
  });
});

test('a trace lists both flanks in order, off the board too', () => {
  const { hexes } = traceLine(boardWith(5, 1, { '3,0': { smoke: 2 } }), mek(0, 0), mek(4, 0));
  expect(hexes).toEqual([
    { x: 1, z: -1, group: 'left', counted: false, along: 0.25, effect: {} },
    { x: 1, z: 0, group: 'right', counted: true, along: 0.25, effect: {} },
    { x: 2, z: 0, group: 'spine', counted: true, along: 0.5, effect: {} },
    { x: 3, z: -1, group: 'left', counted: false, along: 0.75, effect: {} },
    { x: 3, z: 0, group: 'right', counted: true, along: 0.75, effect: { heavySmoke: 1 } },
  ]);
});

test('a unit sees its own hex, and one off the board is refused', () => {
  const board = boardWith(2, 2, {}, { screen: true });
  expect(lineOfSight(board, mek(1, 1), mek(1, 1))).toEqual(clearResult());
  expect(() => lineOfSight(board, mek(0, 0), mek(2, 0))).toThrow('off the board');
});

test.each([
  [{}, 0, 0],
  [{ water: 0 }, 0, 0],
  [{ water: 2 }, -2, 0],
  [{ water: 2, bridge: 0 }, 0, 0],
  [{ water: 2, bridge: 1 }, 1, 1],
  [{ building: 2, fuelTank: 3 }, 3, 3],
])('on %j a mek rests at %i and a vehicle at %i', (terrain, ...expected) => {
  expect(['mek', 'vehicle'].map((kind) => restingElevation({ ...OPEN_GROUND, ...terrain }, kind))).toEqual(expected);
});

test.each([
  { columns: 9, rows: 9, clutter: 0.6, lines: 4000 },
  { columns: 9, rows: 9, clutter: 0.3, lines: 4000, ground: { water: 3 } },
  { columns: 150, rows: 110, clutter: 0.02, lines: 600 },
  { columns: 200, rows: 3, clutter: 0.02, lines: 500 },
  { columns: 1024, rows: 1024, clutter: 0.001, lines: 20 },
])('lines and traces match the plain rules on %j', ({ columns, rows, clutter, lines, ground }) => {
  const random = seededRandom(columns + lines);
  const board = randomBoard(random, columns, rows, clutter, ground);
  const faults = [];
  const compare = (ours, plain, ends) => {
    if (JSON.stringify(ours) !== JSON.stringify(plain)) faults.push({ ends, ours, plain });
  };
  for (let line = 0; line < lines; line++) {
    const ends = [randomUnit(random, board), randomUnit(random, board)];
    const plain = plainLine(board, ...ends);
    compare(lineOfSight(board, ...ends), plain, ends);

    const { result, hexes } = traceLine(board, ...ends);
    const places = (cells) => cells.map(({ x, z }) => [x, z]);
    compare(places(hexes), places(plainCrossed(...ends).sort((a, b) => a.along - b.along || a.side - b.side)), ends);
    const { distance, divided, crossed, canSee, modifier, blockedByWater } = result;
    const sum = { ...clearResult(distance, divided, crossed), canSee, modifier, blockedByWater };
    sum.blocked = blockedByWater;
    for (const { counted, effect } of hexes) if (counted) addTally(sum, { ...clearResult(), ...effect });
    compare(sum, plain, ends);
  }
  expect(faults.slice(0, 2)).toEqual([]);
});
