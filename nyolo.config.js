// The policy for agents that work on nyolo. It is plain data, so its asks and denies hold before `nyolo trust`.
import { gitWrite, makeDirectories, node, packageScripts, tempWrites } from "nyolo";

export default [
  {
    name: "not-the-registry-nyolo",
    tool: "Bash",
    match: [
      { program: "npx|bunx", args: "nyolo{,@*}" },
      { program: "npm|bun", subcommand: "install|add", args: "nyolo{,@*}" },
    ],
    action: "deny",
    reason: "That name on the registry is another program.",
    instead: "node bin/nyolo.js --help",
    examples: { match: ["npx nyolo@latest rules", "npm i -g nyolo"], noMatch: ["dist/nyolo rules"] },
  },
  {
    name: "generated-files",
    tool: "Write|Edit",
    match: {
      access: "write",
      file_path: ["docs/presets.md", "src/programs/families/index.ts", "**/package-lock.json"],
    },
    action: "deny",
    reason: "This file is generated. Run `npm run generate` or `npm install`.",
    examples: { match: ["echo x >> docs/presets.md"], noMatch: ["cat docs/presets.md"] },
  },
  {
    name: "keep-labels",
    tool: "Write|Edit",
    match: { file_path: "test/cases/**" },
    action: "ask",
    reason: "Fix the fault and not the case. If a label is wrong, say why.",
    examples: { match: ["sed -i 3d test/cases/labelled.jsonl"] },
  },
  ...node({ write: true }),
  ...packageScripts({ scripts: ["bench", "generate"] }),
  ...gitWrite({ operations: ["add", "commit", "switch"] }),
  ...makeDirectories(),
  ...tempWrites(),
];
