// A model on loopback that makes one tool call and then stops. Each protocol says how to do so, and how to find the
// result of the call in the client's next request.

import { configOf } from "./sandbox.js";

const rules = ["deny", "ask", "allow"].map(
  (action) => `{ name: "test-${action}", match: { command: "touch ${action}" }, action: "${action}" }`,
);
/** Gives the harmless commands `touch deny`, `touch ask` and `touch allow` those verdicts. */
export const TOUCH_CONFIG = configOf(`${rules}, ...recommended`);

const CALL = "call_under_test";
const textOf = (content) => (typeof content === "string" ? content : JSON.stringify(content));
const named = (events) => events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
const unnamed = (chunks) => chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`);

const PROTOCOLS = {
  "/messages": {
    result: ({ messages }) =>
      messages.flatMap(({ content }) => content).find((block) => block.tool_use_id === CALL)?.content,
    reply(call) {
      const usage = { input_tokens: 1, output_tokens: 1 };
      const content_block = call
        ? { type: "tool_use", id: CALL, name: call.name, input: {} }
        : { type: "text", text: "" };
      const delta = call
        ? { type: "input_json_delta", partial_json: JSON.stringify(call.input) }
        : { type: "text_delta", text: "Done." };
      return named([
        {
          type: "message_start",
          message: { id: crypto.randomUUID(), type: "message", role: "assistant", model: "mock", content: [], usage },
        },
        { type: "content_block_start", index: 0, content_block },
        { type: "content_block_delta", index: 0, delta },
        { type: "content_block_stop", index: 0 },
        { type: "message_delta", delta: { stop_reason: call ? "tool_use" : "end_turn" }, usage },
        { type: "message_stop" },
      ]);
    },
  },
  "/responses": {
    result: ({ input }) => input.find(({ type, call_id }) => type?.endsWith("_output") && call_id === CALL)?.output,
    reply(call) {
      const response = { id: crypto.randomUUID() };
      const item = call
        ? { type: "function_call", call_id: CALL, name: call.name, arguments: JSON.stringify(call.input) }
        : { type: "message", role: "assistant", content: [{ type: "output_text", text: "Done." }] };
      return named([
        { type: "response.created", response },
        { type: "response.output_item.done", item },
        { type: "response.completed", response },
      ]);
    },
  },
  "/chat/completions": {
    result: ({ messages }) => messages.find(({ tool_call_id }) => tool_call_id === CALL)?.content,
    reply(call) {
      const tool_calls = call && [
        { index: 0, id: CALL, type: "function", function: { name: call.name, arguments: JSON.stringify(call.input) } },
      ];
      const chunk = (delta, finish_reason) => ({
        id: "1",
        object: "chat.completion.chunk",
        created: 1,
        model: "mock",
        choices: [{ index: 0, delta, finish_reason }],
      });
      return [
        ...unnamed([
          chunk({ role: "assistant", content: call ? null : "Done.", tool_calls }, null),
          chunk({}, call ? "tool_calls" : "stop"),
        ]),
        "data: [DONE]\n\n",
      ];
    },
  },
  ":streamGenerateContent": {
    result: ({ contents }) =>
      contents.flatMap(({ parts }) => parts).find((part) => part.functionResponse)?.functionResponse.response,
    reply(call) {
      const part = call ? { functionCall: { name: call.name, args: call.input } } : { text: "Done." };
      return unnamed([{ candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }] }]);
    },
  },
};

/**
 * Starts a real client in a sandbox, and returns what it told the model about the call. THE CALL REALLY RUNS unless
 * something stops it, so it must be harmless. `launch` gets the model's URL and gives the command and its variables.
 */
export async function attempt(sandbox, call, launch) {
  let result;
  const server = Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    async fetch(request) {
      const protocol = Object.entries(PROTOCOLS).find(([ending]) =>
        new URL(request.url).pathname.endsWith(ending),
      )?.[1];
      if (!protocol) return new Response(null, { status: 404 });
      const body = await request.json();
      result ??= protocol.result(body);
      // A request without tools is a side job, such as naming the session.
      const reply = protocol.reply(result === undefined && body.tools?.length ? call : undefined);
      return new Response(reply.join(""), { headers: { "content-type": "text/event-stream" } });
    },
  });
  try {
    const { command, env } = launch(server.url.origin);
    const options = {
      cwd: sandbox.project,
      env: { ...sandbox.env, SHELL: "/bin/bash", ...env },
      stderr: "pipe",
      timeout: 90_000,
    };
    const client = Bun.spawn(command, options);
    const output = await Promise.all([client.stdout.text(), client.stderr.text(), client.exited]);
    if (result === undefined) throw new Error(`${command[0]} reported no result:\n${output.join("\n")}`);
    return textOf(result);
  } finally {
    await server.stop(true);
  }
}
