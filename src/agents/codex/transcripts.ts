import { fileURLToPath } from "node:url";
import { shellLine } from "../../text/quote.ts";
import type { PastCall, Row, TranscriptReader } from "../agent.ts";

export class CodexTranscript implements TranscriptReader {
  readonly marks = ["CommandExecution", "session_meta"];
  private openedIn: string | undefined;

  read({ type, payload }: Row): PastCall[] {
    if (type === "session_meta" && typeof payload?.cwd === "string") this.openedIn = payload.cwd;
    if (payload?.item?.type !== "CommandExecution" || payload.type === "item_started") return [];
    const { command, cwd, id, status } = payload.item;
    if (!Array.isArray(command) || typeof cwd !== "string") return [];
    const directory = cwd.startsWith("file://") ? fileURLToPath(cwd) : cwd;
    this.openedIn ??= directory;
    const line =
      command.length === 3 && /^-l?c$/.test(command[1]) ? String(command[2]) : shellLine(command.map(String));
    const outcome = /^declined$/i.test(status) ? "refused" : "ran";
    return [{ id, tool: "Bash", input: { command: line }, cwd: directory, openedIn: this.openedIn, outcome }];
  }

  finish(): PastCall[] {
    return [];
  }
}
