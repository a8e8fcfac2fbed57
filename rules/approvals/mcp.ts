import { configurable } from "../configurable.ts";
import { SHOWS_ENV_FILE } from "../guards/sensitive.ts";
import { approvals } from "../preset.ts";
import { MAY_HOLD_SECRETS } from "./read-only.ts";

export const mcpReads = configurable(
  { exportName: "mcpReads", summary: "tools of well-known MCP servers that only read", parameters: {} },
  () =>
    approvals(
      "mcp",
      [
        {
          name: "mcp-read",
          match: [
            { does: ["inspect", "query"] },
            {
              access: ["read", "list"],
              location: ["project", "temp"],
              remote: false,
              not: [MAY_HOLD_SECRETS, SHOWS_ENV_FILE],
            },
          ],
          reason: "It only reads.",
          examples: {
            match: [
              { tool: "mcp__github__get_issue", input: { issue_number: 7 } },
              { tool: "mcp__filesystem__read_text_file", input: { path: "README.md" } },
            ],
            noMatch: [
              { tool: "mcp__notes__search", input: { query: "plans" } },
              { tool: "mcp__filesystem__read_text_file", input: { path: "~/notes.txt" } },
            ],
          },
        },
      ],
      { tool: "mcp__*" },
    ),
);
