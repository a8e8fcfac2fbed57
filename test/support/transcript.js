/** A Claude Code transcript. A call is a command line that ran, or `{ command, refused, id }`. */
export function transcriptOf(calls, cwd) {
  const rows = calls.flatMap((call, index) => {
    const { command, refused, id = `call-${index}` } = typeof call === "string" ? { command: call } : call;
    const result = { type: "tool_result", tool_use_id: id, content: "", is_error: refused };
    return [
      { type: "assistant", cwd, message: { content: [{ type: "tool_use", id, name: "Bash", input: { command } }] } },
      { type: "user", message: { content: [result] }, toolDenialKind: refused && "user-rejected" },
    ];
  });
  return rows.map((row) => `${JSON.stringify(row)}\n`).join("");
}
