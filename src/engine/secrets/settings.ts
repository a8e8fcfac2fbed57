import { groupBy } from "../../text/lists.ts";
import { isSecretName } from "../../text/secret-names.ts";
import { valuesInFile } from "./patterns.ts";

export type Setting = readonly [name: string, value: string];

/** What the text of an env file sets. */
export function settingsIn(text: string): Setting[] {
  return [...text.matchAll(/^[ \t]*(?:export +)?(\w+) *=.*/gm)].map(([line, name = ""]) => [
    name,
    valuesInFile(line)[0] ?? "",
  ]);
}

/** A small number, a word, a host, a region, or an address with nothing after its port. */
const PLAIN_VALUE =
  /^(?:\d{1,5}|[\d.]{7,15}|True|False|[a-z]{1,12}(?:[._-][a-z]{1,12}){0,3}(?:-\d)?|https?:\/\/[a-z\d.-]+(?::\d+)?\/?)$/;

/** The variables of an env file that are no secret by their name or by their value. */
export function plainNamesIn(text: string): string[] {
  const isPlain = ([name, value]: Setting): boolean =>
    !isSecretName(name) && !/(?:^|_)(?:PIN|CODE|SEED|PHRASE)(?:_|$)/i.test(name) && PLAIN_VALUE.test(value);
  const byName = groupBy(settingsIn(text), ([name]) => name);
  return [...byName].flatMap(([name, settings]) => (settings.every(isPlain) ? name : []));
}
