import { eachLine } from "../../src/hook/resident/lines.ts";
import { BINARY } from "./sandbox.js";

/** Talks to `nyolo serve` as Claude Code does, which sends each field as text. */
export function startServer(sandbox, { binary = BINARY, env = {} } = {}) {
  const server = Bun.spawn([binary, "serve"], {
    cwd: sandbox.project,
    env: { ...sandbox.env, CLAUDE_PROJECT_DIR: sandbox.project, ...env },
    stdin: "pipe",
    stderr: "ignore",
  });
  const waiting = new Map();
  let count = 0;
  eachLine(server.stdout, Number.POSITIVE_INFINITY, (line) => {
    const message = JSON.parse(line);
    waiting.get(message.id)(message);
    waiting.delete(message.id);
  });
  const request = (method, params) =>
    new Promise((resolve) => {
      waiting.set(++count, resolve);
      server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: count, method, params })}\n`);
      server.stdin.flush();
    });
  const send = async (event) => {
    const fields = Object.entries(event).map(([name, value]) => [
      name,
      typeof value === "string" ? value : JSON.stringify(value),
    ]);
    const { result } = await request("tools/call", { name: "judge", arguments: Object.fromEntries(fields) });
    const [{ text }] = result.content;
    return text ? JSON.parse(text) : undefined;
  };
  return {
    pid: server.pid,
    request,
    send,
    decide: async (call) => (await send(sandbox.event(call)))?.hookSpecificOutput?.permissionDecision ?? "pass",
    /** It first finishes the events after a call. */
    async [Symbol.asyncDispose]() {
      server.stdin.end();
      await server.exited;
    },
  };
}
