import { describe, expect, it } from 'vitest';
import { boardOf } from './board';
import { generateBattlefield, generateDungeon } from './generate';

const SIDES = [1, 2, 3, 4, 5, 13, 14, 27];
const CASES = [
  ...SIDES.flatMap((columns) => SIDES.flatMap((rows) => [1, 2, 3, 7, 8].map((seed) => [columns, rows, seed]))),
  [1, 1024, 1],
  [1024, 2, 1],
  [1024, 1024, 1],
];

describe.each([generateDungeon, generateBattlefield])('%o', (generate) => {
  it('fills the size asked for', () => {
    for (const [columns, rows, seed] of CASES) {
      const cells = generate(columns, rows, seed);
      const board = boardOf({ kind: 'board', shape: 'square', layout: 'odd-q', ...cells });
      expect(cells.rows.map((row) => row.length)).toEqual(Array(rows).fill(columns));
      expect(board.palette).not.toContain(undefined);
    }
  });

  it('depends on the seed alone', () => {
    expect(generate(30, 20, 5)).toEqual(generate(30, 20, 5));
    expect(generate(30, 20, 5).rows).not.toEqual(generate(30, 20, 6).rows);
  });
});

it('connects all of a dungeon without diagonal steps', () => {
  for (const [columns, height, seed] of CASES) {
    const { rows, spots } = generateDungeon(columns, height, seed);
    const unreached = rows.map((row) => [...row].map((symbol) => symbol !== '#'));
    for (const stack = [spots[0]]; stack.length > 0;) {
      const { x, z } = stack.pop()!;
      if (!unreached[z]?.[x]) continue;
      unreached[z][x] = false;
      stack.push({ x: x + 1, z }, { x: x - 1, z }, { x, z: z + 1 }, { x, z: z - 1 });
    }
    expect(
      unreached.some((row) => row.includes(true)),
      `${columns} by ${height}, seed ${seed}`,
    ).toBe(false);
  }
});
