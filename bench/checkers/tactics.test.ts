import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkVectors } from '.';

const recorded = () =>
  JSON.parse(readFileSync(new URL('../../fixtures/vectors/hex-tactics.json', import.meta.url), 'utf8'));

test('hex tactics gives every recorded answer', () => {
  expect(checkVectors(recorded())).toEqual({ cases: 2500, disagreements: [] });
});

test('a wrong answer in any field is a disagreement', () => {
  const vectors = recorded();
  const firstAnswer = vectors.fields.indexOf('distance');
  const answers = vectors.fields.slice(firstAnswer);
  answers.forEach((_, at) => (vectors.boards[0].cases[at][firstAnswer + at] = 99));
  expect(checkVectors(vectors).disagreements).toEqual(
    answers.map((name, at) => expect.stringContaining(`boards[0].cases[${at}]: ${name} should be 99, not`)),
  );
});

test('a faulty case or board is refused by its place', () => {
  const vectors = recorded();
  vectors.boards[1].cases[2][0] = 16;
  expect(() => checkVectors(vectors)).toThrow('boards[1].cases[2]: a unit is off the board.');
  vectors.boards[0].board = 'size 1';
  expect(() => checkVectors(vectors)).toThrow('boards[0].board: Line 1:');
});
