import { namesIn } from "../../src/programs/tables.ts";
import { TABLES } from "./catalogue.ts";
import { table } from "./markdown.ts";

const families = [...TABLES].map(([family, programs]) => ({
  family,
  entries: Object.keys(programs).length,
  programs: Object.keys(programs)
    .flatMap((key) => namesIn(key))
    .sort(([a = ""], [b = ""]) => (a < b ? -1 : 1)),
}));

function withAliases(names: readonly string[]): string {
  const [name = "", ...aliases] = names.map((each) => `\`${each}\``);
  return aliases.length ? `${name} (${aliases.join(", ")})` : name;
}

const rows = families.map(({ family, programs }) => [
  `\`${family}\``,
  String(programs.length),
  programs.map(withAliases).join(", "),
]);
const count = families.flatMap(({ programs }) => programs).length;
const entries = families.reduce((sum, each) => sum + each.entries, 0);

export const PROGRAM_LIST = `# List of programs

<!-- Generated from src/programs/families/ by \`npm run generate\`. -->

nyolo has [tables](programs.md) for ${count.toLocaleString("en")} programs in ${families.length} families. Other names for a program stand in parentheses
and are not counted. Programs that take the same arguments share a table, so there are ${entries.toLocaleString("en")} tables.
\`nyolo rules --program NAME\` shows one, and \`match: { family }\` selects a row.

${table(["Family", "Count", "Programs"], rows)}
`;
