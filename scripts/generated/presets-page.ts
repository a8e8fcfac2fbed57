import { recommended } from "../../rules/recommended.ts";
import { CONFIGURABLE } from "../../src/authoring/addition.ts";
import { groupBy } from "../../src/text/lists.ts";
import { table } from "./markdown.ts";

const categories = [...groupBy(recommended, ({ category }) => category)].map(([category, rules]) => {
  const rows = rules.map(({ name, action, reason, examples }) => {
    const [example = ""] = examples?.match ?? [];
    const text = typeof example === "string" ? example : `${example.tool} ${Object.values(example.input)[0]}`;
    return [`\`${name}\``, action, `\`${text}\``, reason];
  });
  return `### \`${category}\`\n\n${table(["Rule", "Action", "Example", "Reason"], rows)}`;
});

const optIn = CONFIGURABLE.map(({ exportName, summary, parameters }) => {
  const described = Object.entries(parameters).map(
    ([key, { option, summary: about, choices, needed }]) =>
      `\`${key}\` (\`--${option}\`${needed ? ", needed" : ""}): ${about}${choices ? ` (${choices.join(", ")})` : ""}`,
  );
  return [`\`${exportName}\``, summary, described.join("<br>")];
});

export const PAGE = `# Presets

<!-- Generated from rules/ by \`npm run generate\`. -->

Import any of these from \`"nyolo"\`. Shipped approvals yield, so none hides a guard in any order.

## Opt-in approvals

Each is a function: \`...curl({ domains: ["api.github.com"] })\`, or \`nyolo add curl --domain api.github.com\`.
It approves nothing while a needed list is empty.

${table(["Preset", "Approves", "Parameters"], optIn)}

## \`recommended\`

It holds these lists, with every denial first. No guard stops \`--help\` or a dry run.

${categories.join("\n\n")}
`;
