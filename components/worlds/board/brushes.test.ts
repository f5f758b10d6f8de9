import { OPEN_GROUND } from '@/lib/game/board/terrain';
import { expect, test } from 'vitest';
import { BRUSHES } from './brushes';

const { paint } = BRUSHES.find(({ label }) => label === 'Building');

test('the Building brush adds a level, and keeps the building’s type and strength', () => {
  const hardened = { ...OPEN_GROUND, building: 2, other: 'building:4;bldg_cf:150' };
  expect(paint(hardened)).toEqual({ ...hardened, building: 3 });
});

test('a new building clears its cell', () => {
  expect(paint({ ...OPEN_GROUND, level: 1, woods: 2, other: 'rough:1' })).toEqual({
    ...OPEN_GROUND,
    level: 1,
    building: 1,
  });
});
