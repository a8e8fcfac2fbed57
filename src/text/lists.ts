/** Any one of them may match. */
export type OneOf<T> = T | readonly T[];

export function listOf<T>(value: OneOf<T>): readonly T[] {
  return Array.isArray(value) ? value : [value as T];
}

export function addTo<Key, T>(lists: Map<Key, T[]>, key: Key, item: T): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** The library also runs under Node 20, which has no `Map.groupBy`. */
export function groupBy<Key, T>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return groups;
}

/** The words of a list that has white space between them. */
export function setOf(list: string): ReadonlySet<string> {
  return new Set(list.split(/\s+/));
}
