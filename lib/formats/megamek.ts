// MegaMek's `.board` files.
import { MAX_BOARD_SIDE, type Board } from '../game/board/board';
import { MAX_TERRAINS, terrainKey } from '../game/board/symbols';
import { foliageHeight, OPEN_GROUND, structureHeight, type Terrain } from '../game/board/terrain';
import { InputError, quoted } from '../scenario/problem';

const MAX_HEIGHT = 1000;
const MAX_INDUSTRIAL = 10;

/** The entries that become a terrain's own fields, with the numbers that each may have. */
const RANGES = new Map([
  ['woods', [1, 3]],
  ['jungle', [1, 3]],
  ['foliage_elev', [1, 3]],
  ['smoke', [1, 5]],
  ['water', [0, MAX_HEIGHT]],
  ['bldg_elev', [0, MAX_HEIGHT]],
  ['fuel_tank_elev', [0, MAX_HEIGHT]],
  ['bridge_elev', [0, MAX_HEIGHT]],
  ['planted_fields', [0, MAX_HEIGHT]],
  ['screen', [0, MAX_HEIGHT]],
]);

/** The entries that MegaMek wants beside a height, with the numbers that a newly painted structure gets. */
const COMPANIONS = {
  bldg_elev: { building: 2, bldg_cf: 40 },
  fuel_tank_elev: { fuel_tank: 1, fuel_tank_cf: 15, fuel_tank_magn: 100 },
  bridge_elev: { bridge: 2, bridge_cf: 40 },
};

/** It stops walking and not sight, as a fence does. */
const IMPASSABLE = 'impassable:1';

const KEYWORD = /^[^\s#"]*/;
const SIZE = /^size\s+(\d+)\s+(\d+)\s*(?:#|$)/i;
const HEX = /^hex\s+[^\s#"]+\s+((-?\d+)\s+"([^"]*)"\s*"([^"]*)")\s*(?:#|$)/i;
const ENTRY = /^([^\s:"]+):(-?\d+)(?::-?\d+)?$/;

function numberIn(name: string, text: string, low: number, high: number): number {
  const value = Number(text);
  if (value < low || value > high)
    throw new InputError(`${name} must be from ${low.toLocaleString('en')} to ${high.toLocaleString('en')}`);
  // Adding 0 turns -0 into 0.
  return value + 0;
}

function entriesOf(list: string): string[] {
  return list
    .split(';')
    .map((entry) => entry.trim().toLowerCase())
    .filter(Boolean);
}

/** Each entry by its name. Where a name repeats, the last one wins. */
function byName(entries: string[]): Map<string, string> {
  return new Map(entries.map((entry) => [entry.split(':')[0], entry]));
}

function readTerrain(level: string, list: string, theme: string): Terrain {
  const entries = entriesOf(list);
  const malformed = entries.find((entry) => !ENTRY.test(entry));
  if (malformed) throw new InputError(`${quoted(malformed)} is not name:number or name:number:exits`);
  const named = byName(entries);
  const buildingParts = ['bldg_elev', ...Object.keys(COMPANIONS.bldg_elev)];
  const missing = buildingParts.filter((name) => !named.has(name));
  if (missing.length > 0 && missing.length < buildingParts.length)
    throw new InputError(`a building also needs ${missing.join(' and ')}`);

  const numbers: Partial<Record<string, number>> = {};
  const other: string[] = [];
  for (const [name, entry] of named) {
    const text = entry.split(':')[1];
    const range = RANGES.get(name);
    if (range) numbers[name] = numberIn(name, text, range[0], range[1]);
    // MegaMek accepts industry of other heights, and sees through it.
    else if (name === 'heavy_industrial' && +text >= 1 && +text <= MAX_INDUSTRIAL) numbers[name] = +text;
    else if (entry !== IMPASSABLE) other.push(entry);
  }
  if (numbers.woods && numbers.jungle) throw new InputError('a hex cannot hold both woods and jungle');

  const terrain: Terrain = {
    ...OPEN_GROUND,
    fence: named.has('impassable'),
    level: numberIn('the level', level, -MAX_HEIGHT, MAX_HEIGHT),
    woods: numbers.woods ?? numbers.jungle ?? 0,
    lowFoliage: numbers.foliage_elev === 1,
    jungle: 'jungle' in numbers,
    smoke: numbers.smoke ?? 0,
    building: numbers.bldg_elev ?? 0,
    fuelTank: numbers.fuel_tank_elev ?? 0,
    industrial: numbers.heavy_industrial ?? 0,
    fields: 'planted_fields' in numbers,
    screen: 'screen' in numbers,
    other: other.join(';'),
    theme,
  };
  if ('water' in numbers) terrain.water = numbers.water;
  if ('bridge_elev' in numbers) terrain.bridge = numbers.bridge_elev;
  const height = foliageHeight(terrain);
  if ((numbers.foliage_elev ?? height) !== height)
    throw new InputError(height ? `foliage_elev must be 1 or ${height} here` : 'foliage_elev needs woods or jungle');
  return terrain;
}

class BoardReader {
  private board?: Board;
  private filled = 0;
  private readonly palette: Terrain[] = [];
  private readonly placeOfTerrain = new Map<string, number>();
  /** Most hexes repeat an earlier one word for word. */
  private readonly placeOfText = new Map<string, number>();

  size(line: string): void {
    if (this.board) throw new InputError('the size is given twice');
    const match = SIZE.exec(line);
    if (!match) throw new InputError(`expected columns and rows, as in size 16 17, got ${quoted(line)}`);
    const columns = numberIn('the columns', match[1], 1, MAX_BOARD_SIDE);
    const rows = numberIn('the rows', match[2], 1, MAX_BOARD_SIDE);
    this.board = { columns, rows, cells: new Uint16Array(columns * rows), palette: this.palette };
  }

  /** As in MegaMek, the label is ignored and hexes fill the board in order. */
  hex(line: string): void {
    if (!this.board) throw new InputError('a hex comes before the size');
    const { columns, rows, cells } = this.board;
    if (this.filled === cells.length) throw new InputError(`there are more hexes than fit ${columns} by ${rows}`);
    const match = HEX.exec(line);
    if (!match)
      throw new InputError(
        `expected a label, a whole level, terrain and a theme, as in hex 0101 0 "woods:1" "", got ${quoted(line)}`,
      );
    let place = this.placeOfText.get(match[1]);
    if (place === undefined) {
      place = this.placeOf(readTerrain(match[2], match[3], match[4]));
      if (this.placeOfText.size < 4 * MAX_TERRAINS) this.placeOfText.set(match[1], place);
    }
    cells[this.filled++] = place;
  }

  finish(): Board {
    if (!this.board) throw new InputError('This is not a MegaMek board: it has no size line.');
    if (this.filled < this.board.cells.length) this.board.cells.fill(this.placeOf(OPEN_GROUND), this.filled);
    return this.board;
  }

  private placeOf(terrain: Terrain): number {
    const key = terrainKey(terrain);
    let place = this.placeOfTerrain.get(key);
    if (place === undefined) {
      if (this.palette.length === MAX_TERRAINS)
        throw new InputError(`the board has more than ${MAX_TERRAINS.toLocaleString('en')} different terrains`);
      place = this.palette.push(terrain) - 1;
      this.placeOfTerrain.set(key, place);
    }
    return place;
  }
}

export function readBoardFile(text: string): Board {
  const reader = new BoardReader();
  let lineNumber = 0;
  try {
    for (const [whole] of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
      lineNumber++;
      const line = whole.trim();
      const keyword = KEYWORD.exec(line)?.[0].toLowerCase();
      if (keyword === 'end') break;
      if (keyword === 'size' || keyword === 'hex') reader[keyword](line);
    }
  } catch (error) {
    throw error instanceof InputError ? new InputError(`Line ${lineNumber}: ${error.message}.`) : error;
  }
  return reader.finish();
}

function terrainList(terrain: Terrain): string {
  const { woods, jungle, smoke, water, fuelTank, bridge, industrial, fields, screen } = terrain;
  const numbers: Record<string, number | undefined> = {
    [jungle ? 'jungle' : 'woods']: woods || undefined,
    foliage_elev: foliageHeight(terrain) || undefined,
    smoke: smoke || undefined,
    water,
    bldg_elev: structureHeight({ ...terrain, fuelTank: 0 }) || undefined,
    fuel_tank_elev: fuelTank || undefined,
    bridge_elev: bridge,
    heavy_industrial: industrial || undefined,
    planted_fields: fields ? 1 : undefined,
    screen: screen ? 1 : undefined,
  };
  const entries = byName(entriesOf(terrain.other).filter((entry) => ENTRY.test(entry)));
  for (const name of RANGES.keys()) entries.delete(name);
  if (terrain.fence && !entries.has('impassable')) entries.set('impassable', IMPASSABLE);
  if (!water) entries.delete('rapids');
  for (const [name, value] of Object.entries(numbers)) if (value !== undefined) entries.set(name, `${name}:${value}`);
  for (const [height, companions] of Object.entries(COMPANIONS)) {
    for (const [name, usual] of Object.entries(companions)) {
      if (!entries.has(height)) entries.delete(name);
      else if (!entries.has(name)) entries.set(name, `${name}:${usual}`);
    }
  }
  return [...entries.values()].join(';');
}

/** Walls and closed doors become buildings, and fences impassable. Open doors and tile costs have no equal, and are left out. */
export function writeBoardFile({ columns, rows, cells, palette }: Board): string {
  const endings = palette.map(
    (terrain) => ` ${terrain.level} "${terrainList(terrain)}" "${terrain.theme.replace(/["\r\n]/g, '')}"\n`,
  );
  const labels = Array.from({ length: Math.max(columns, rows) }, (_, at) => String(at + 1).padStart(2, '0'));
  const rowAt = (z: number): string =>
    Array.from({ length: columns }, (_, x) => `hex ${labels[x]}${labels[z]}${endings[cells[z * columns + x]]}`).join(
      '',
    );
  return `size ${columns} ${rows}\n${Array.from({ length: rows }, (_, z) => rowAt(z)).join('')}end\n`;
}
