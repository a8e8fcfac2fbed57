import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { codex } from "../agents/codex/index.ts";
import type { Call } from "../config/load.ts";
import { exists } from "../system/files.ts";
import { jsonLines } from "../system/json-lines.ts";
import type { Places } from "../system/places.ts";
import { shellLine } from "../text/quote.ts";

export interface PastCall extends Call {
  readonly id: string | undefined;
  readonly cwd: string;
  /** The first directory of its session. */
  readonly openedIn: string;
  /** It is `unknown` where a transcript records no result. */
  readonly outcome: "ran" | "refused" | "unknown";
  /** The client's own rules approved it, so there was no prompt to save. */
  readonly unprompted?: boolean;
}

// biome-ignore lint/suspicious/noExplicitAny: the formats are the clients' own, and every field is checked where it is used
type Row = Record<string, any>;

const MARKS = /"(?:tool_use|tool_result|CommandExecution|session_meta)"/;
const REFUSAL =
  /^(?:The user doesn't want|User rejected|Permission (?:to use|for) |PreToolUse:|nyolo:|Claude requested permissions|\[Request interrupted)|(?:requires?|needs?) (?:explicit )?approval/;

export function transcriptsIn(paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    if (!statSync(path).isDirectory()) return path;
    return readdirSync(path, { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".jsonl"))
      .sort()
      .map((name) => join(path, name));
  });
}

export function ownTranscripts(places: Places): string[] {
  return transcriptsIn([join(places.claude, "projects"), join(codex.directory(places), "sessions")].filter(exists));
}

function wasRefused(row: Row, result: Row): boolean {
  if (row.toolDenialKind || row.permissionDecision?.decision === "reject") return true;
  const text = typeof result.content === "string" ? result.content : String(result.content?.[0]?.text);
  return result.is_error === true && !text.startsWith("Exit code") && REFUSAL.test(text.slice(0, 300));
}

/** Reads the rows of one Claude Code or Codex transcript. */
class Reader {
  readonly pending = new Map<string, PastCall>();
  private openedIn: string | undefined;

  private codexCall({ command, cwd, id, status }: Row): PastCall[] {
    if (!Array.isArray(command) || typeof cwd !== "string") return [];
    const directory = cwd.startsWith("file://") ? fileURLToPath(cwd) : cwd;
    this.openedIn ??= directory;
    const line =
      command.length === 3 && /^-l?c$/.test(command[1]) ? String(command[2]) : shellLine(command.map(String));
    return [
      {
        id,
        tool: "Bash",
        input: { command: line },
        cwd: directory,
        openedIn: this.openedIn,
        outcome: /^declined$/i.test(status) ? "refused" : "ran",
      },
    ];
  }

  read(row: Row): PastCall[] {
    if (row.type === "session_meta" && typeof row.payload?.cwd === "string") this.openedIn = row.payload.cwd;
    if (row.payload?.item?.type === "CommandExecution")
      return row.payload.type === "item_started" ? [] : this.codexCall(row.payload.item);
    const finished: PastCall[] = [];
    for (const block of Array.isArray(row.message?.content) ? row.message.content : []) {
      const waiting = block?.type === "tool_result" && this.pending.get(block.tool_use_id);
      if (waiting) {
        finished.push({
          ...waiting,
          outcome: wasRefused(row, block) ? "refused" : "ran",
          unprompted: row.permissionDecision?.source === "config",
        });
        this.pending.delete(block.tool_use_id);
      } else if (
        row.type === "assistant" &&
        block?.type === "tool_use" &&
        typeof block.name === "string" &&
        typeof row.cwd === "string"
      ) {
        this.openedIn ??= row.cwd;
        const earlier = this.pending.get(block.id);
        if (earlier && JSON.stringify(earlier.input) !== JSON.stringify(block.input)) finished.push(earlier);
        this.pending.set(block.id, {
          id: block.id,
          tool: block.name,
          input: Object(block.input),
          cwd: row.cwd,
          openedIn: this.openedIn ?? row.cwd,
          outcome: "unknown",
        });
      }
    }
    return finished;
  }
}

/** Every call in these transcripts, in batches. */
export async function* pastCalls(files: readonly string[]): AsyncGenerator<PastCall[]> {
  for (const file of files) {
    const reader = new Reader();
    for await (const rows of jsonLines(file, MARKS)) yield rows.flatMap((row) => reader.read(row));
    yield [...reader.pending.values()];
  }
}
