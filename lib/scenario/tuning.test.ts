import { expect, test } from 'vitest';
import { isTuning, parseScenario, toDocument, toFileText } from './document';
import { exampleDocument, EXAMPLES } from './examples';
import { toTuning, withTuning } from './tuning';

test.each(EXAMPLES)('the tuning of "$name" carries all its rules through a file', async (example) => {
  const scenario = await parseScenario(await exampleDocument(example));
  const untuned = await parseScenario({ ...toDocument(scenario), rules: {} });
  const file = JSON.parse(toFileText(toTuning(scenario)));
  expect([isTuning(file), isTuning(toDocument(scenario))]).toEqual([true, false]);
  expect(withTuning(untuned, file)).toEqual(scenario);
});

test('a tuning spells out the defaults', async () => {
  expect(toTuning(await parseScenario({}))).toMatchObject({
    version: 1,
    kind: 'forest',
    rules: { walk: 'exact', species: { wolf: { radius: 42 } } },
  });
});

test.each([
  [{ kind: 'forest', rules: {} }, 'this tuning is for a forest, and the scenario is a board'],
  [{ kind: 'board', rules: { radius: 'far' } }, 'rules.radius: must be a finite number'],
  [{ kind: 'board', rules: { sight: 'tactics' } }, 'hex tactics needs'],
  [{ kind: 'board', rules: {}, extra: 1 }, 'extra: is not a known key'],
  [{ version: 2, kind: 'board', rules: {} }, 'newer Sightline'],
])('%j is refused', async (tuning, message) => {
  const board = await parseScenario({ world: { kind: 'board', rows: ['..'] } });
  expect(() => withTuning(board, tuning)).toThrow(message);
});
