/** Any one of them may match. */
export type OneOf<T> = T | readonly T[];

export function listOf<T>(value: OneOf<T>): readonly T[] {
  return Array.isArray(value) ? value : [value as T];
}
