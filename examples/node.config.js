// A pnpm project. Copy this to nyolo.config.js in its root and run `nyolo trust`.
import { curl, node, oneLiners, packageInstalls, packageScripts } from "nyolo";

export default [
  {
    name: "use-pnpm",
    tool: "Bash",
    match: { program: "npm", subcommand: "install" },
    action: "deny",
    reason: "The lockfile is pnpm's.",
    instead: "pnpm install {args}",
    examples: { match: ["npm i zod"], noMatch: ["npm view zod"] },
  },
  ...node({ write: true }),
  ...packageScripts({ scripts: ["generate"] }),
  ...packageInstalls({ packages: ["@types/*"] }),
  ...oneLiners(),
  ...curl({ domains: ["localhost"] }),
];
