// A model on loopback that makes the given tool calls, one by one, and then stops. Each protocol says how to make a
// call, and how to find its result in the client's next request.

import { configOf } from "./sandbox.js";

const rules = ["deny", "ask", "allow"].map(
  (action) => `{ name: "test-${action}", match: { command: "touch ${action}" }, action: "${action}" }`,
);
/** Gives the harmless commands `touch deny`, `touch ask` and `touch allow` those verdicts. */
export const TOUCH_CONFIG = configOf(`${rules}, ...recommended`);

const textOf = (content) => (typeof content === "string" ? content : JSON.stringify(content));
const named = (events) => events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
const unnamed = (chunks) => chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`);

const PROTOCOLS = {
  "/messages": {
    result: ({ messages }, id) =>
      messages.flatMap(({ content }) => content).find((block) => block.tool_use_id === id)?.content,
    reply(call) {
      const usage = { input_tokens: 1, output_tokens: 1 };
      const content_block = call
        ? { type: "tool_use", id: call.id, name: call.name, input: {} }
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
    result: ({ input }, id) => input.find(({ type, call_id }) => type?.endsWith("_output") && call_id === id)?.output,
    reply(call) {
      const response = { id: crypto.randomUUID() };
      const item = call
        ? { type: "function_call", call_id: call.id, name: call.name, arguments: JSON.stringify(call.input) }
        : { type: "message", role: "assistant", content: [{ type: "output_text", text: "Done." }] };
      return named([
        { type: "response.created", response },
        { type: "response.output_item.done", item },
        { type: "response.completed", response },
      ]);
    },
  },
  "/chat/completions": {
    result: ({ messages }, id) => messages.find(({ tool_call_id }) => tool_call_id === id)?.content,
    reply(call) {
      const tool_calls = call && [
        {
          index: 0,
          id: call.id,
          type: "function",
          function: { name: call.name, arguments: JSON.stringify(call.input) },
        },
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

/** `results` fills with what the client tells the model about each call. `onTime` gets how long the client took over each. */
export function serveModel(calls, onTime) {
  const results = [];
  let answeredAt;
  const prefix = `call_${crypto.randomUUID().slice(0, 8)}_`;
  const server = Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    async fetch(request) {
      const protocol = Object.entries(PROTOCOLS).find(([ending]) =>
        new URL(request.url).pathname.endsWith(ending),
      )?.[1];
      if (!protocol) return new Response(null, { status: 404 });
      const askedAt = performance.now();
      const body = await request.json();
      const result = results.length < calls.length ? protocol.result(body, prefix + results.length) : undefined;
      if (result !== undefined) {
        results.push(textOf(result));
        onTime?.(askedAt - answeredAt);
      }
      // A request without tools is a side job, such as naming the session.
      const next = body.tools?.length ? calls[results.length] : undefined;
      const reply = protocol.reply(next && { ...next, id: prefix + results.length });
      if (next) answeredAt = performance.now();
      return new Response(reply.join(""), { headers: { "content-type": "text/event-stream" } });
    },
  });
  return { url: server.url.origin, results, stop: () => server.stop(true) };
}

/**
 * Starts a real client in a sandbox, and returns what it told the model about each call. THE CALLS REALLY RUN unless
 * something stops them, so they must be harmless. `launch` gets the model's URL and gives the command and its variables.
 */
export async function attemptAll(sandbox, calls, launch, onTime) {
  const { url, results, stop } = serveModel(calls, onTime);
  try {
    const { command, env, cwd = sandbox.project } = launch(url);
    const options = { cwd, env: { ...sandbox.env, SHELL: "/bin/bash", ...env }, stderr: "pipe", timeout: 170_000 };
    const client = Bun.spawn(command, options);
    const output = await Promise.all([client.stdout.text(), client.stderr.text(), client.exited]);
    if (results.length < calls.length) throw new Error(`${command[0]} reported no result:\n${output.join("\n")}`);
    return results;
  } finally {
    await stop();
  }
}

export async function attempt(sandbox, call, launch) {
  return (await attemptAll(sandbox, [call], launch))[0];
}
