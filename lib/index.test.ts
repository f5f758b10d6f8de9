import { expect, test } from 'vitest';
import * as entry from '.';
import { evaluate } from './analysis/evaluate';
import { parseScenario } from './scenario/document';
import { encodeFragment } from './scenario/link';
import { toTuning } from './scenario/tuning';

const { openScenario } = entry;
const FOREST = {
  name: '#s= in a name',
  world: { boxes: [{ kind: 'rock', x: 5, z: 0, hx: 1, hz: 1 }] },
  predators: [{ species: 'bear', x: 10, z: 0, speed: 1, repeat: 'once', patrol: [{ x: 10, z: 20 }] }],
};
const reasons = (sight, moment) => sight.verdicts(moment).map(({ reason }) => reason);

test('the package exports one function', () => expect(Object.keys(entry)).toEqual(['openScenario']));

test('an object, its text and its link give the lab’s verdicts', async () => {
  const scenario = await parseScenario(FOREST);
  const { sightlines } = await evaluate(scenario);
  for (const source of [
    FOREST,
    Buffer.from(JSON.stringify(FOREST)),
    `\uFEFF${JSON.stringify(FOREST)}`,
    `https://example.com/${encodeFragment(scenario)}`,
  ]) {
    const sight = await openScenario(source);
    expect(sight.verdicts()).toEqual([{ seen: false, reason: 'blocked' }]);
    expect(sightlines).toMatchObject(sight.explain());
  }
});

test('a moment moves actors, turns dials and runs the clock, and is then forgotten', async () => {
  const sight = await openScenario(FOREST);
  expect(reasons(sight, { player: { z: 9 } })).toEqual(['seen']);
  expect(sight.explain({ predators: [{ x: -35 }, { x: -35, z: 0 }] })).toMatchObject([
    { reason: 'out-of-range', radius: 30 },
    { reason: 'seen', radius: 42 },
  ]);
  expect(sight.explain({ dials: { 'veil.amount': 1 } })[0].radius).toBeCloseTo(30 * 0.35);
  expect(reasons(sight, { time: 10 })).toEqual(['seen']);
  expect(reasons(sight)).toEqual(['blocked']);
});

test('a tuning replaces the rules', async () => {
  const tuning = toTuning(await parseScenario({ rules: { species: { bear: { radius: 4 } } } }));
  expect(reasons(await openScenario(FOREST, JSON.stringify(tuning)))).toEqual(['out-of-range']);
});

test('a board is asked the same way', async () => {
  const sight = await openScenario({ world: { kind: 'board', rows: ['.#.', '...'] }, predators: [{ x: 2, z: 0 }] });
  expect([reasons(sight), reasons(sight, { player: { x: 2, z: 1 } })]).toEqual([['blocked'], ['seen']]);
  expect(() => sight.verdicts({ player: { x: 3 } })).toThrow('player: (3, 0) is off the board');
});

test.each([
  [{ player: { x: NaN } }, 'player.x: must be a finite number'],
  [{ player: { y: 1 } }, 'player.y: is not a known key'],
  [{ predators: [{}, { x: 1 }] }, 'predators[1].z: is missing'],
  [{ dials: { veil: 1 } }, 'dials.veil: is not a dial'],
  [{ dials: { 'veil.amount': 2 } }, 'must be at most 1'],
  [{ clock: 1 }, 'clock: is not a known key'],
])('the moment %j names its fault', async (moment, message) => {
  const sight = await openScenario(FOREST);
  expect(() => sight.verdicts(moment)).toThrow(message);
});
