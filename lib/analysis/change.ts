// Edits to a scenario. Where the code spells a path out, the compiler checks it and its value.

/** The way to a value in a scenario, such as `['predators', 0, 'x']`. */
export type Path = readonly (string | number)[];

declare const made: unique symbol;

/** A value to put at a path. Undefined removes what is there. Only `changeAt` and `changesOf` make one. */
export type Change = readonly [path: Path, value: unknown] & { readonly [made]: true };

/** Every dotted path into a value, such as `rules.fog.amount` or `predators.${number}.x`. */
export type DottedPath<Root> = Root extends readonly (infer Item)[]
  ? `${number}` | `${number}.${DottedPath<Item>}`
  : Root extends object
    ? string extends keyof Root
      ? never
      : { [Key in keyof Root & string]: Key | `${Key}.${DottedPath<Root[Key]>}` }[keyof Root & string]
    : never;

type Child<Root, Key> = Root extends readonly (infer Item)[] ? Item : Key extends keyof Root ? Root[Key] : never;

type ValueAt<Root, Dotted> = Dotted extends `${infer Key}.${infer Rest}`
  ? ValueAt<Child<Root, Key>, Rest>
  : Child<Root, Dotted>;

/** The schema fills in whatever is left out. */
type AsWritten<Value> = Value extends object ? { [Key in keyof Value]?: AsWritten<Value[Key]> } : Value;

export function parsePath(dotted: string): Path {
  return dotted.split('.').map((key) => (/^\d+$/.test(key) ? Number(key) : key));
}

/** A copy with one value replaced, which shares all that lies off the path. */
export function withValue(parent: object, path: Path, value: unknown, depth = 0): object {
  const copy: Record<string, unknown> = Array.isArray(parent) ? (parent.slice() as never) : { ...parent };
  const key = path[depth];
  copy[key] = depth === path.length - 1 ? value : withValue(copy[key] as object, path, value, depth + 1);
  return copy;
}

/** For a path that is known only when the program runs, such as the selection's. */
export function changeAt(path: Path, value: unknown): Change {
  return [path, value] as unknown as Change;
}

type ChangeMaker<Root> = <Dotted extends DottedPath<Root>>(
  path: Dotted,
  value: AsWritten<ValueAt<Root, Dotted>> | undefined,
) => Change;

export function changesOf<Root>(): ChangeMaker<Root> {
  return (path, value) => changeAt(parsePath(path), value);
}
