// A Cargo project. Copy this to nyolo.config.js in its root and run `nyolo trust`.
import { readDirectories, rust } from "nyolo";

export default [
  {
    name: "no-global-crates",
    tool: "Bash",
    match: { program: "cargo", subcommand: "install|uninstall" },
    action: "ask",
    reason: "This changes the tools of every project.",
    examples: { match: ["cargo install cargo-edit"], noMatch: ["cargo build"] },
  },
  ...rust({ write: true }),
  ...readDirectories({ paths: ["~/.cargo/registry/src"] }),
];
