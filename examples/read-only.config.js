// An agent that may only look. Make this the global config, since a global config's approvals follow a project's rules.
import { recommended } from "nyolo";

export const settings = { unmatched: "deny" };

export default [
  {
    name: "change-nothing",
    match: { access: ["create", "write", "permissions", "move", "delete"] },
    action: "deny",
    reason: "This session is read-only.",
    advice: "Describe the change instead.",
    examples: { match: ["echo x > notes.txt", { tool: "Edit", input: { file_path: "README.md" } }] },
  },
  ...recommended,
];
