// The names that engines and people give a box's fields.
import { InputError, quoted } from '../../../scenario/problem';

const AXIS_PREFIXES = {
  centre: '|c|pos|position|center|centre|loc|location|origin|translation',
  half: 'h|half|halfsize|halfextents?|extents?',
  size: 's|size|scale|dim|dimensions?',
  turn: 'r|rot|rotation|euler|eulerangles|angle',
  quaternion: 'q|quat|quaternion',
};

const OTHERS = {
  kind: 'kind|type|tag|class|category',
  name: 'name|label',
  top: 'top',
  bottom: 'bottom',
  width: 'w|width',
  depth: 'd|depth|length',
  height: 'h|height',
  'half.x': 'halfwidth',
  'half.z': 'halfdepth',
  turn: 'rot|rotation|angle|(rot|rotation|rotator)?yaw|heading',
  'turn.w': 'rotw|rotationw',
  'quaternion.w': '(q|quat|quaternion)w',
};

const PATTERNS = [
  ...Object.entries(AXIS_PREFIXES).flatMap(([group, prefixes]) =>
    [...'xyz'].map((axis) => [`${group}.${axis}`, `(${prefixes})${axis}|${axis}(${prefixes})`]),
  ),
  ...Object.entries(OTHERS),
].map(
  ([field, names]) =>
    [
      field,
      new RegExp(`^(transform|bounds|local|world){0,2}(${names})(deg|degrees|rad|radians|m|cm|px|units)?$`),
    ] as const,
);

/** Such as `centre.x`. Case, spaces, punctuation and a unit at the end make no difference. */
function fieldNamed(header: string): string | undefined {
  const bare = header
    .slice(0, 80)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
  return PATTERNS.find(([, pattern]) => pattern.test(bare))?.[0];
}

export function isHeader(names: string[]): boolean {
  const fields = names.map(fieldNamed);
  return fields.includes('centre.x') && (fields.includes('centre.z') || fields.includes('centre.y'));
}

/** Each field's column, and the columns that mean nothing here. */
export function matchColumns(names: string[]): { columns: Map<string, number>; unknown: string[] } {
  const columns = new Map<string, number>();
  const unknown: string[] = [];
  names.forEach((name, column) => {
    const field = fieldNamed(name);
    const rival = field && columns.get(field);
    if (field && rival === undefined) columns.set(field, column);
    else if (typeof rival === 'number' && field !== 'kind' && field !== 'name')
      throw new InputError(`The columns ${quoted(names[rival])} and ${quoted(name)} mean the same. Remove one.`);
    else if (name.trim()) unknown.push(name.trim());
  });
  return { columns, unknown };
}
