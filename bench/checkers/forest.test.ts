import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkVectors } from '.';

const recorded = () =>
  JSON.parse(readFileSync(new URL('../../fixtures/vectors/forest-sight.json', import.meta.url), 'utf8'));

test('both walks give every recorded answer', () => {
  expect(checkVectors(recorded())).toEqual({ cases: 1500, disagreements: [] });
});

test('a wrong answer from either walk or both is one disagreement', () => {
  const vectors = recorded();
  const { lines } = vectors.forests[1];
  for (const [line, column] of [
    [0, 4],
    [1, 5],
    [2, 4],
    [2, 5],
  ])
    lines[line][column] = !lines[line][column];
  expect(checkVectors(vectors).disagreements).toEqual([
    expect.stringMatching(/^forests\[1\].lines\[0\]: the sampled walk should be \w+$/),
    expect.stringMatching(/^forests\[1\].lines\[1\]: the exact walk should be \w+$/),
    expect.stringMatching(/^forests\[1\].lines\[2\]: the exact .* and the sampled/),
  ]);
});

test('a file of another shape is refused with the cause', () => {
  expect(() => checkVectors(null)).toThrow('has no "forests"');
  expect(() => checkVectors({ forests: [{ size: 96, lines: [] }] })).toThrow('forests[0].boxes: is missing');
});
