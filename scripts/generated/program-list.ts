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

nyolo has ${entries.toLocaleString("en")} [tables](programs.md) in ${families.length} families, for ${count.toLocaleString("en")} command names. One table often serves
several names: those of one program, such as \`fly\` and \`flyctl\`, or of programs that take the same arguments.
\`nyolo rules --program NAME\` shows one, and \`match: { family }\` selects a row.

${table(["Family", "Names", "Commands"], rows)}
`;
