import { expect, test } from 'vitest';
import { MAX_TERRAINS } from '../game/board/symbols';
import { OPEN_GROUND } from '../game/board/terrain';
import { InputError } from '../scenario/problem';
import { boardWith } from '../testing/tactics';
import { readBoardFile, writeBoardFile } from './megamek';

const terrainsOf = ({ cells, palette }) => Array.from(cells, (place) => palette[place]);
const oneHex = (list, level = 0) => `size 1 1\nhex 0101 ${level} "${list}" ""\nend\n`;
const written = (terrain) => writeBoardFile(boardWith(1, 1, {}, terrain));

const SAMPLE = `size 3 2
hex 0101 -1 "jungle:3;foliage_elev:1;road:1:9;smoke:4" "dark # grass"
hex 0201 0 "water:0;planted_fields:1;screen:1;heavy_industrial:4" ""
hex 0301 2 "building:3:12;bldg_elev:4;bldg_cf:90" ""
hex 0102 0 "water:2;bridge:1:9;bridge_cf:40;bridge_elev:0" ""
hex 0202 0 "fuel_tank:1;fuel_tank_cf:15;fuel_tank_magn:100;fuel_tank_elev:2" ""
end
`;

test('reads every terrain, and leaves missing hexes clear', () => {
  expect(terrainsOf(readBoardFile(SAMPLE))).toEqual(
    [
      { level: -1, woods: 3, jungle: true, lowFoliage: true, smoke: 4, other: 'road:1:9', theme: 'dark # grass' },
      { water: 0, fields: true, screen: true, industrial: 4 },
      { level: 2, building: 4, other: 'building:3:12;bldg_cf:90' },
      { water: 2, bridge: 0, other: 'bridge:1:9;bridge_cf:40' },
      { fuelTank: 2, other: 'fuel_tank:1;fuel_tank_cf:15;fuel_tank_magn:100' },
      {},
    ].map((terrain) => ({ ...OPEN_GROUND, ...terrain })),
  );
});

test('a board survives being written and read', () => {
  const board = readBoardFile(SAMPLE);
  expect(readBoardFile(writeBoardFile(board))).toEqual(board);
});

test('a file as people save it reads like a clean one', () => {
  const messy =
    '\uFEFFSIZE\t1 1 # small\r\n\r\n# hex 0101 5 "" ""\r\ntag "size 9 9"\r\n' +
    '  Hex 9999  0 "Woods:7; woods:1:0;" "" # "note"\r\nEND#\r\nhex junk';
  expect(readBoardFile(messy)).toEqual(readBoardFile(oneHex('woods:1;foliage_elev:2')));
});

test.each([
  [{ wall: true }, 'bldg_elev:3;building:2;bldg_cf:40'],
  [{ door: 'closed' }, 'bldg_elev:3;building:2;bldg_cf:40'],
  [{ door: 'open', cost: 2 }, ''],
  [{ woods: 3 }, 'woods:3;foliage_elev:3'],
  [{ lowFoliage: true, jungle: true }, ''],
  [{ building: 5, other: 'building:4;bldg_cf:120' }, 'building:4;bldg_cf:120;bldg_elev:5'],
  [{ other: 'building:4;bldg_cf:120;bridge:1;bridge_cf:9;rapids:1;rough:1' }, 'rough:1'],
  [{ other: 'woods:9;"junk"', theme: '"\n' }, ''],
])('writes %j as "%s"', (terrain, list) => {
  expect(written(terrain)).toBe(oneHex(list));
});

test.each([
  ['', 'it has no size line'],
  ['hex 0101 0 "" ""', 'Line 1: a hex comes before the size.'],
  ['size 16', 'Line 1: expected columns and rows'],
  ['size 0 4', 'Line 1: the columns must be from 1 to 1,024.'],
  ['\r\n\r\nsize 4 1025', 'Line 3: the rows must be from 1 to 1,024.'],
  ['size 1 1\nsize 1 1', 'Line 2: the size is given twice.'],
  ['size 1 1\nhex 0101 0 "" ""\nhex 0201 0 "" ""', 'Line 3: there are more hexes than fit 1 by 1.'],
  ['size 1 1\nhex 0101 0 "woods:1', 'Line 2: expected a label'],
  [oneHex('', 1.5), 'Line 2: expected a label, a whole level'],
  [oneHex('', 1001), 'Line 2: the level must be from -1,000 to 1,000.'],
  [oneHex('woods'), 'Line 2: "woods" is not name:number'],
  [oneHex('woods:4'), 'Line 2: woods must be from 1 to 3.'],
  [oneHex('woods:1;jungle:1'), 'Line 2: a hex cannot hold both'],
  [oneHex('foliage_elev:1'), 'Line 2: foliage_elev needs woods or jungle.'],
  [oneHex('woods:3;foliage_elev:2'), 'Line 2: foliage_elev must be 1 or 3 here.'],
  [oneHex('smoke:6'), 'Line 2: smoke must be from 1 to 5.'],
  [oneHex('water:-1'), 'Line 2: water must be from 0'],
  [oneHex('bldg_elev:2'), 'Line 2: a building also needs building and bldg_cf.'],
])('refuses %j', (text, message) => {
  expect(() => readBoardFile(text)).toThrow(InputError);
  expect(() => readBoardFile(text)).toThrow(message);
});

test('refuses more terrains than a board can save', () => {
  const hexes = Array.from({ length: MAX_TERRAINS + 1 }, (_, at) => `hex 0101 0 "" "${at}"`);
  expect(() => readBoardFile(['size 200 200', ...hexes].join('\n'))).toThrow(
    `Line ${MAX_TERRAINS + 2}: the board has more than 16,384 different terrains.`,
  );
});
