/** The known name that this one is probably a slip for. */
export function nearest(name: string, known: readonly string[]): string | undefined {
  const { closest, distance }: typeof import("fastest-levenshtein") = require("fastest-levenshtein");
  const plain = (text: string): string => text.toLowerCase().replace(/[-_]/g, "");
  const candidates = known.map(plain);
  const best = closest(plain(name), candidates);
  // Two swapped letters count as two edits.
  const most = name.length > 5 || [...plain(name)].sort().join() === [...(best ?? "")].sort().join() ? 2 : 1;
  return best !== undefined && distance(plain(name), best) <= most ? known[candidates.indexOf(best)] : undefined;
}

export function suggestion(name: unknown, known: readonly string[]): string {
  const near = nearest(String(name), known);
  return near ? `Did you mean "${near}"?` : `Use one of: ${known.join(", ")}.`;
}
