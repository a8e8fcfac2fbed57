import { readdirSync } from "node:fs";
import type { Programs } from "../../src/programs/program.ts";
import { namesIn } from "../../src/programs/tables.ts";

const DIRECTORY = `${import.meta.dir}/../../src/programs/families`;

export const TABLES: ReadonlyMap<string, Programs> = new Map(
  readdirSync(DIRECTORY)
    .flatMap((name) => (name.endsWith(".ts") && name !== "index.ts" ? name.slice(0, -3) : []))
    .sort()
    .map((family) => [family, require(`${DIRECTORY}/${family}.ts`).programs]),
);

/** Words in a template literal, with a space on either side of each. */
function wrapped(words: Iterable<string>): string {
  const lines = [""];
  for (const each of new Set(words)) {
    if ((lines.at(-1) ?? "").length + each.length > 240) lines.push("     ");
    lines[lines.length - 1] += ` ${each}`;
  }
  return `\`${lines.join(" \\\n")} \``;
}

function listed(key: "variables" | "obeys"): string {
  const entries = [...TABLES.values()].flatMap((programs) => Object.values(programs));
  return wrapped(entries.flatMap((facts) => facts[key]?.match(/\S+/g) ?? []));
}

const families = [...TABLES].map(([family, programs]) => {
  const names = Object.keys(programs).flatMap((key) => namesIn(key).flat());
  const wildcards = names.filter((name) => name.includes("*"));
  const patterns = wildcards.length ? ` wildcards: ${JSON.stringify(wildcards)},` : "";
  return `  { family: "${family}", load: (): typeof import("./${family}.ts") => require("./${family}.ts"),${patterns}
    names: ${wrapped(names.filter((name) => !name.includes("*")))} },`;
});

export const CATALOGUE = `// Generated from the files beside it by \`npm run generate\`. It lets a call load only the family that it names.
import type { Programs } from "../program.ts";

export type Family = ${[...TABLES.keys()].map((family) => `\n  | "${family}"`).join("")};

interface Listing {
  readonly family: Family;
  readonly names: string;
  readonly wildcards?: readonly string[];
  load(): { readonly programs: Programs };
}

export const FAMILIES: readonly Listing[] = [
${families.join("\n")}
];

export const HARMLESS_VARIABLES = ${listed("variables")};

export const OBEYED_VARIABLES = ${listed("obeys")};
`;
