const MOST_NAMED = 8;

/** The first few, and a count of the rest. */
export function listed(items: string[]): string {
  const more = items.length > MOST_NAMED ? [`${items.length - MOST_NAMED} more`] : [];
  return new Intl.ListFormat('en').format([...items.slice(0, MOST_NAMED), ...more]);
}
