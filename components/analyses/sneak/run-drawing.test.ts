import { expect, test } from 'vitest';
import { studsOf } from './run-drawing';

test('waits in one place get one label, which adds them up as the panel’s longest wait does', () => {
  const route = [
    { x: 1, z: 0, wait: 6.5 },
    { x: 1, z: 0, wait: 62.5, hide: true },
    { x: 2, z: 0, wait: 0 },
    { x: 1, z: 0, wait: 2 },
  ];
  expect(studsOf({ possible: true, route }).map(({ text }) => text)).toEqual(['Hide 69 s', 'Wait 2 s']);
});
