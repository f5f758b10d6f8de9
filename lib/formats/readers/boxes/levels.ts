import { DEGREES_PER_RADIAN } from '../../../game/math/point';
import { InputError, quoted } from '../../../scenario/problem';
import type { Level, MapObject } from '../../source';
import { mapObject, objectLayer } from '../parts';
import { Sheet } from './sheet';
import type { Table } from './table';

/** The axis that is not on the ground. */
type Up = 'y' | 'z';

/** Degrees about the upward axis, for each row. */
function turnsOf(sheet: Sheet, up: Up, notes: string[]): number[] {
  const { rows } = sheet.table;
  const quaternion = sheet.first('turn.w', 'quaternion.w')?.split('.')[0];
  if (quaternion) {
    const part = (row: number, axis: string): number => sheet.number(row, `${quaternion}.${axis}`) ?? 0;
    return rows.map((_, row) => 2 * Math.atan2(part(row, up), part(row, 'w')) * DEGREES_PER_RADIAN);
  }
  const field = sheet.first(`turn.${up}`, 'turn');
  const turns = rows.map((_, row) => sheet.number(row, field) ?? 0);
  if (!field || turns.every((turn) => turn === 0)) return turns;
  const heading = sheet.heading(field);
  const [stated] = /deg|°|rad/i.exec(heading) ?? [];
  const [large, whole] = [turns.some((turn) => Math.abs(turn) > 2 * Math.PI), turns.every(Number.isInteger)];
  // A scenario's own `ry` is in radians, however large.
  const isOwn = /^ry$/i.test(heading) && !(large && whole);
  const radians = stated ? /rad/i.test(stated) : isOwn || !(large || whole);
  if (!stated && !isOwn)
    notes.push(
      `${quoted(heading)} was read as ${radians ? 'radians' : 'degrees'}. To say which it is, end its name with "deg" or "rad".`,
    );
  return radians ? turns.map((turn) => turn * DEGREES_PER_RADIAN) : turns;
}

function levelOf(sheet: Sheet, up: Up, name: string): Level {
  const across = up === 'y' ? 'z' : 'y';
  const notes =
    sheet.unknown.length > 0 ? [`Skipped the fields ${sheet.unknown.slice(0, 8).map(quoted).join(', ')}.`] : [];
  const sizeField = (axis: string, ...words: string[]): string | undefined =>
    sheet.first(`half.${axis}`, `size.${axis}`, ...words);
  // In a flat list, "height" is the second side.
  const [wide, deep] = [sizeField('x', 'width'), sizeField(across, 'depth', 'height')];
  const tall = sizeField(up, ...(deep === 'height' ? [] : ['height']));
  if (!wide || !deep)
    throw new InputError(
      `The list gives no sizes. It needs half extents (hx, h${across}) or full ones (width, depth).`,
    );
  const turns = turnsOf(sheet, up, notes);

  const objects = sheet.table.rows.map((_, row): MapObject => {
    const fullSize = (field: string, value: number): number => Math.abs(value) * (field.startsWith('half') ? 2 : 1);
    // A row with no size at all marks a spot, such as where a guard stands.
    const isSpot = [wide, deep].every((field) => !sheet.number(row, field));
    const [width, depth] = [wide, deep].map((field) => (isSpot ? 0 : fullSize(field, sheet.required(row, field))));
    const rise = sheet.number(row, tall);
    const height = tall && rise !== undefined ? fullSize(tall, rise) : undefined;
    const middle = sheet.number(row, `centre.${up}`);
    const bottom = sheet.number(row, 'bottom') ?? (height && middle !== undefined ? middle - height / 2 : undefined);
    const top = sheet.number(row, 'top') ?? (height && (bottom ?? 0) + height);
    // A slab that rises next to nothing above the ground is the floor.
    const isFloor =
      !isSpot && top !== undefined && (top <= 0 || (top < Math.min(width, depth) / 25 && (bottom ?? 0) < 0));
    return mapObject({
      name: sheet.text(row, 'name'),
      sort: sheet.text(row, 'kind'),
      shape: isSpot ? 'point' : 'rectangle',
      centre: { x: sheet.required(row, 'centre.x'), z: sheet.required(row, `centre.${across}`) },
      width,
      depth,
      // A turn about y takes x away from z; one about z takes x towards y.
      rotation: up === 'y' ? -turns[row] : turns[row],
      facing: up === 'y' ? turns[row] : undefined,
      solid: isFloor ? false : undefined,
      heights: { bottom, top },
    });
  });
  return { name, unit: 1, layers: [objectLayer({ name: 'boxes', solid: true, objects })], notes, inWorldUnits: true };
}

/** Boxes spread further over the ground than upward. */
function looksZUp(sheet: Sheet): boolean {
  const spread = (field: string): number => {
    const values = sheet.table.rows.map((_, row) => sheet.number(row, field) ?? 0);
    return values.reduce((a, b) => Math.max(a, b)) - values.reduce((a, b) => Math.min(a, b));
  };
  const longest = (axis: string): number =>
    sheet.table.rows.reduce(
      (most, _, row) => Math.max(most, sheet.number(row, sheet.first(`half.${axis}`, `size.${axis}`)) ?? 0),
      0,
    );
  const [x, y, z] = [...'xyz'].map((axis) => spread(`centre.${axis}`));
  return y > 3 * z && y > x / 3 && y + longest('y') > z + longest('z');
}

/** A list in three dimensions is offered both ways up, the likelier first. */
export function readBoxes(table: Table, name: string): Level[] {
  if (table.rows.length === 0) throw new InputError('The list has a header but no boxes.');
  const sheet = new Sheet(table);
  if (!sheet.first('centre.z')) return [levelOf(sheet, 'z', name)];
  const eitherWay = sheet.first('centre.y') && sheet.first('half.y', 'size.y') && sheet.first('half.z', 'size.z');
  if (!eitherWay || (sheet.first('turn.y') && !sheet.first('turn.z'))) return [levelOf(sheet, 'y', name)];
  const ways: Up[] = looksZUp(sheet) ? ['z', 'y'] : ['y', 'z'];
  return ways.map((up) => ({ ...levelOf(sheet, up, `${up} up`), title: name }));
}
