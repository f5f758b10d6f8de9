import { describe, expect, it } from 'vitest';
import { hexSees } from '../../../testing/grid-sight';
import { HEX_DIRECTIONS, hexDistance, hexesPassedOver, hexLine, nearestHex } from './hex';
import { eachHexVisible } from './hex-field';
import { cellOf, HEX_LAYOUTS, hexOf, STAGGERS } from './offset';

const ZERO = { q: 0, r: 0 };
const SIZE = { columns: 61, rows: 61 };
const key = ({ q, r }) => `${q},${r}`;

function disk(radius) {
  const hexes = [ZERO];
  for (let ring = 1; ring <= radius; ring++) {
    let hex = { q: -ring, r: ring };
    for (const { q, r } of HEX_DIRECTIONS) {
      for (let step = 0; step < ring; step++, hex = { q: hex.q + q, r: hex.r + r }) hexes.push(hex);
    }
  }
  return hexes;
}

/** A map addressed in axial coordinates from its middle. */
function centred(layout, isWall) {
  const stagger = STAGGERS[layout];
  const middle = hexOf(stagger, { x: 30, z: 30 });
  const cell = ({ q, r }) => cellOf(stagger, { q: middle.q + q, r: middle.r + r });
  const hex = (x, z) => ({ q: hexOf(stagger, { x, z }).q - middle.q, r: hexOf(stagger, { x, z }).r - middle.r });
  const opaque = (x, z) => isWall(hex(x, z));
  return {
    sees: (from, to) => hexSees(stagger, cell(from), cell(to), SIZE, opaque),
    field(from, radius) {
      const shown = [];
      eachHexVisible(stagger, cell(from), radius, SIZE, opaque, (x, z) => shown.push(key(hex(x, z))));
      return shown;
    },
  };
}

it.each([
  ['odd-r', [2, -1], [0, 3]],
  ['even-r', [3, -1], [1, 3]],
  ['odd-q', [3, 0], [-1, 2]],
  ['even-q', [3, 1], [-1, 3]],
])('converts to and from %s', (layout, ...cells) => {
  [
    { q: 3, r: -1 },
    { q: -1, r: 3 },
  ].forEach((hex, at) => {
    const [x, z] = cells[at];
    expect(cellOf(STAGGERS[layout], hex)).toEqual({ x, z });
    expect(hexOf(STAGGERS[layout], { x, z })).toEqual(hex);
  });
});

describe('hex lines', () => {
  it.each([
    [1, 1, '0,1', '1,0'],
    [2, -1, '1,0', '1,-1'],
    [1, -2, '1,-1', '0,-1'],
  ])('reach (%i, %i) through %s, passing over %s', (q, r, taken, passed) => {
    expect(hexLine(ZERO, { q, r }).map(key)).toEqual(['0,0', taken, `${q},${r}`]);
    expect(hexesPassedOver(ZERO, { q, r }).map(key)).toEqual([passed]);
  });

  it('match the nudged line, and run along an edge in 444 of the 1,260 within 20', () => {
    const ends = disk(20).slice(1);
    for (const end of ends) {
      const steps = hexDistance(ZERO, end);
      const nudged = Array.from({ length: steps + 1 }, (_, step) =>
        nearestHex({ q: (end.q * step) / steps + 1e-6, r: (end.r * step) / steps + 2e-6 }),
      );
      expect(hexLine(ZERO, end).map(key)).toEqual(nudged.map(key));
    }
    expect(ends.filter((end) => hexesPassedOver(ZERO, end).length > 0)).toHaveLength(444);
  });

  it.each([
    [['1,0'], true],
    [['0,1'], false],
    [['1,0', '0,1'], false],
  ])('along an edge with walls at %j: %s', (walls, seen) => {
    const { sees, field } = centred('odd-r', (hex) => walls.includes(key(hex)));
    const far = { q: 1, r: 1 };
    expect([sees(ZERO, far), sees(far, ZERO), field(ZERO, 3).includes('1,1')]).toEqual([seen, seen, seen]);
    expect(field(ZERO, 3)).toEqual(expect.arrayContaining(['1,0', '0,1']));
  });
});

describe('the hex field', () => {
  it.each(HEX_LAYOUTS)('comes in ring order in %s', (layout) => {
    expect(centred(layout, () => false).field(ZERO, 6.9)).toEqual(disk(6).map(key));
    const { sees, field } = centred(layout, ({ q, r }) => (q * 7 + r * r * 3) % 13 === 4);
    expect(field(ZERO, 20)).toEqual(
      disk(20)
        .filter((hex) => sees(ZERO, hex))
        .map(key),
    );
  });

  it('misses a wall of a hexagonal room from 55 of its 91 spots, as its lines do', () => {
    const { field } = centred('odd-q', (hex) => hexDistance(ZERO, hex) >= 6);
    expect(disk(5).filter((spot) => field(spot, 12).length < 127)).toHaveLength(55);
  });
});
