// A uv project. Copy this to nyolo.config.js in its root and run `nyolo trust`.
import { oneLiners, python, scripts } from "nyolo";

export default [
  {
    name: "use-uv",
    tool: "Bash",
    match: { program: "pip", subcommand: "install" },
    action: "deny",
    reason: "uv manages this environment.",
    instead: "uv pip install {args}",
    examples: { match: ["pip3 install requests", "python -m pip install requests"], noMatch: ["pip list"] },
  },
  ...python({ write: true }),
  ...scripts({ paths: ["scripts"] }),
  ...oneLiners(),
];
