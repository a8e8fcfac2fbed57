import { expect, test } from "bun:test";
import { bash, claude } from "../support/clients.js";
import { attemptAll, TOUCH_CONFIG } from "../support/mock-model.js";
import { GLOBAL_CONFIG, Sandbox } from "../support/sandbox.js";

test("Claude Code calls the resident hook before and after each call", async () => {
  const sandbox = new Sandbox({
    [GLOBAL_CONFIG]: TOUCH_CONFIG,
    "notes.txt": "mine",
    ".mcp.json": { mcpServers: { nyolo: { command: "true" } } },
  });
  expect(sandbox.nyolo("install", "--resident").status).toBe(0);
  const calls = ["touch deny", "touch ask", "echo new > notes.txt", "true"].map(bash);
  const [denied, asked] = await attemptAll(sandbox, calls, claude("--allowedTools", "Bash"));
  expect([denied, asked]).toEqual([expect.stringContaining("test-deny"), expect.stringContaining("nyolo grant")]);
  expect(sandbox.data("log", "--grep", "notes.txt").outcome).toBe("ran");
  sandbox.nyolo("undo", "--yes");
  expect(sandbox.read("notes.txt")).toBe("mine");
});
