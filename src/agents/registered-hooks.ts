import { messageOf } from "../system/files.ts";
import { type JsonDocument, type JsonPath, UnusableFile } from "../system/json-document.ts";
import { isObject } from "../text/schema.ts";
import type { Defect, Json } from "./agent.ts";
import { runsOnlyNyolo } from "./registered-lines.ts";

export interface RegisteredHook {
  readonly event: string;
  /** Of the hook itself, or of its group if it is alone there. */
  readonly path: JsonPath;
  readonly hook: Json;
  readonly entry: Json;
}

export function isResident(hook: unknown): boolean {
  return isObject(hook) && hook.type === "mcp_tool" && /^nyolo-[\da-f]+$/.test(String(hook.server));
}

function isOurs(hook: unknown): hook is Json {
  if (isResident(hook)) return true;
  const command = isObject(hook) && (hook.command ?? hook.bash ?? hook.powershell);
  if (typeof command !== "string") return false;
  return Array.isArray((hook as Json).args)
    ? /(?:^|[\\/])nyolo(?:\.exe)?$/.test(command)
    : runsOnlyNyolo(command.trim());
}

export function hooksIn(document: JsonDocument): RegisteredHook[] {
  const events = document.get(["hooks"]);
  return Object.entries(isObject(events) ? events : {}).flatMap(([event, entries]) =>
    (Array.isArray(entries) ? entries : []).flatMap((entry, index): RegisteredHook[] => {
      const path = ["hooks", event, index];
      if (isOurs(entry)) return [{ event, path, hook: entry, entry }];
      const group: unknown[] = Array.isArray(entry?.hooks) ? entry.hooks : [];
      return group.flatMap((hook, at) =>
        isOurs(hook) ? { event, path: group.length > 1 ? [...path, "hooks", at] : path, hook, entry } : [],
      );
    }),
  );
}

export function isForEveryTool({ entry }: RegisteredHook): boolean {
  return /^(?:\*|\.\*)?$/.test(String(entry.matcher ?? ""));
}

export function droppedFile(error: unknown): Defect {
  const problem = error instanceof UnusableFile ? error.problem : messageOf(error);
  return { problem, fix: "Correct the file. The client ignores all of it, hooks included." };
}
