import type { PastCall, Row, TranscriptReader } from "../agent.ts";

const REFUSAL =
  /^(?:The user doesn't want|User rejected|Permission (?:to use|for) |PreToolUse:|nyolo:|Claude requested permissions|\[Request interrupted)|(?:requires?|needs?) (?:explicit )?approval/;

function wasRefused(row: Row, result: Row): boolean {
  if (row.toolDenialKind || row.permissionDecision?.decision === "reject") return true;
  const text = typeof result.content === "string" ? result.content : String(result.content?.[0]?.text);
  return result.is_error === true && !text.startsWith("Exit code") && REFUSAL.test(text.slice(0, 300));
}

export class ClaudeTranscript implements TranscriptReader {
  readonly marks = ["tool_use", "tool_result"];
  private readonly pending = new Map<string, PastCall>();
  private openedIn: string | undefined;

  private start({ id, name, input }: Row, cwd: string): PastCall[] {
    this.openedIn ??= cwd;
    const earlier = this.pending.get(id);
    this.pending.set(id, {
      id,
      agent: "claude",
      tool: name,
      input: Object(input),
      cwd,
      openedIn: this.openedIn,
      outcome: "unknown",
    });
    return earlier && JSON.stringify(earlier.input) !== JSON.stringify(input) ? [earlier] : [];
  }

  private end(result: Row, row: Row): PastCall[] {
    const call = this.pending.get(result.tool_use_id);
    this.pending.delete(result.tool_use_id);
    const unprompted = row.permissionDecision?.source === "config";
    return call ? [{ ...call, outcome: wasRefused(row, result) ? "refused" : "ran", unprompted }] : [];
  }

  read(row: Row): PastCall[] {
    const blocks: Row[] = Array.isArray(row.message?.content) ? row.message.content : [];
    return blocks.flatMap((block) => {
      if (block?.type === "tool_result") return this.end(block, row);
      const isCall = row.type === "assistant" && block?.type === "tool_use" && typeof block.name === "string";
      return isCall && typeof row.cwd === "string" ? this.start(block, row.cwd) : [];
    });
  }

  finish(): PastCall[] {
    return [...this.pending.values()];
  }
}
