import { mkdirSync, rmSync } from "node:fs";
import { Sandbox } from "./sandbox.js";

export const PROJECT_CONFIG = "nyolo.config.js";
export const POLICY = "node_modules/@acme/policy";

export const rule = (action, program, more = "") =>
  `{ name: "${action}-${program}", tool: "Bash", match: { program: "${program}" }, action: "${action}", ${more} }`;

export const verdicts = (sandbox, commands, options) =>
  commands.map((command) => sandbox.hook(command, options).decision).join(" ");

/** A policy package as it lies once installed. */
export const policyPackage = (text) => ({
  [`${POLICY}/package.json`]: { name: "@acme/policy", version: "1.0.0", type: "module", exports: "./index.js" },
  [`${POLICY}/index.js`]: 'export { default } from "./rules.js";\n',
  [`${POLICY}/rules.js`]: text,
});

/** A project whose committed config imports that package. It is not trusted yet. */
export function teamProject(text) {
  const config = 'import team from "@acme/policy";\nexport default [...team];\n';
  return Sandbox.for({ committed: { [PROJECT_CONFIG]: config }, files: policyPackage(text) });
}

/** Adds a worktree, and returns the options with which the hook is called in it. */
export function addWorktree(sandbox, name) {
  const path = sandbox.path(name);
  mkdirSync(path, { recursive: true });
  rmSync(path, { recursive: true });
  sandbox.git("worktree", "add", "-q", "--detach", path);
  return { cwd: path, fields: { cwd: path }, env: { CLAUDE_PROJECT_DIR: path } };
}
