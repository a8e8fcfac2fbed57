const IMPORTS =
  `cloudReads curl edits fileOperations ghApi ghPullRequests ghReads gitPush gitWrite lookAround makeDirectories mcpReads oneLiners
  packageInstalls packageScripts queries readDirectories scripts tempWrites toolchains`.split(/\s+/);

const GLOBAL_BASE = `  // The guards, and reads inside the project. Without this line nothing is stopped.
  ...recommended,`;
const PROJECT_BASE = "  // The global config follows, or else nyolo's recommended guards and reads.";

export function starterConfig(isGlobal: boolean, sound: boolean): string {
  const names = isGlobal ? [...IMPORTS, "recommended"].sort() : IMPORTS;
  return `// For each step of a call, the first rule that matches wins. Try \`nyolo explain "git push"\` and \`nyolo check\`.
import {
  ${names.slice(0, 10).join(", ")},
  ${names.slice(10).join(", ")},
} from "nyolo";

export default [
  // Rules of your own go first. For example:
  // { tool: "Bash", match: { command: "terraform plan*" }, action: "allow", reason: "It changes nothing." },

  // Routine work. These approvals never hide a guard.
  ...toolchains({ write: false, watch: false }),
  ...gitWrite({ operations: ["add", "commit", "fetch", "checkout", "switch", "worktree"] }),
  ...ghReads(),
  // Lists and descriptions from clouds, clusters and other services, and GET requests to localhost.
  ...queries(),
  ...mcpReads(),
  ...oneLiners(),
  ...makeDirectories(),
  ...tempWrites(),
  ...lookAround(),
  // Where the client's mode accepts edits, so does nyolo, once it has a copy for \`nyolo undo\`.
  ...edits(),

  // These approve nothing until you fill them in, by hand or with \`nyolo add\`.
  ...curl({ domains: [] }),
  ...ghApi({ repos: [] }),
  ...ghPullRequests({ operations: [] }),
  ...gitPush({ remotes: [], protectedBranches: [] }),
  ...packageInstalls({ packages: [] }),
  ...packageScripts({ scripts: [] }),
  ...scripts({ paths: [] }),
  ...fileOperations({ programs: [] }),
  ...readDirectories({ paths: [] }),
  ...cloudReads({ services: [] }),

${isGlobal ? GLOBAL_BASE : PROJECT_BASE}
];

// Reading documentation is routine, and a prompt for each page would stall an agent that works alone.
// Remove this line to be asked: a page can carry instructions, and a URL can carry data out.
export const overrides = { "ask-web-fetch-search": "off" };
${sound ? "\nexport const settings = { sound: true };\n" : ""}`;
}
