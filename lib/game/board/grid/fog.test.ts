import { expect, it } from 'vitest';
import { FOG, FogOfWar } from './fog';
import { tilingOf } from './tilings';

const SQUARE = tilingOf('square', 'odd-q');
const corridor = () => new FogOfWar({ columns: 9, rows: 1 });
const picture = (fog) => fog.states.join('');
const stateAt = (fog, x) => Object.keys(FOG)[fog.states[x]];

function reveal(fog, viewers, tiling, opaque) {
  const cells: { x: number; z: number }[] = [];
  for (const viewer of viewers)
    tiling.eachVisible(viewer, viewer.radius, { columns: 9, rows: 1 }, opaque, (x, z) => cells.push({ x, z }));
  fog.applyVisible(cells);
}

it('leaves explored cells behind a viewer, and stops at walls', () => {
  const fog = corridor();
  expect(picture(fog)).toBe('000000000');
  reveal(fog, [{ x: 0, z: 0, radius: 2 }], SQUARE, () => false);
  reveal(fog, [{ x: 4, z: 0, radius: 2 }], SQUARE, (x) => x === 5);
  expect(picture(fog)).toBe('112222000');
  expect([0, 2, 8].map((x) => stateAt(fog, x))).toEqual(['explored', 'visible', 'hidden']);
});

it.each(['square', 'hex'])('merges several viewers on a %s board', (shape) => {
  const fog = corridor();
  reveal(
    fog,
    [
      { x: 0, z: 0, radius: 1 },
      { x: 8, z: 0, radius: 2 },
    ],
    tilingOf(shape, 'odd-r'),
    () => false,
  );
  expect(picture(fog)).toBe('220000222');
});

it('takes cells from elsewhere, and marks only hidden ones explored', () => {
  const fog = corridor();
  fog.applyVisible([{ x: 0, z: 0 }]);
  fog.applyVisible(new Set([{ x: 1, z: 0 }]));
  fog.markExplored(1, 0);
  fog.markExplored(2, 0);
  expect(picture(fog)).toBe('121000000');
});

it('does not let cells off the map wrap into another row', () => {
  const fog = new FogOfWar({ columns: 2, rows: 2 });
  fog.applyVisible([
    { x: 2, z: 0 },
    { x: 1, z: 0 },
  ]);
  fog.markExplored(2, 0);
  fog.markExplored(-1, 1);
  expect(picture(fog)).toBe('0200');
});
