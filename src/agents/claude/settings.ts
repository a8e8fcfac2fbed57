import { join } from "node:path";
import { installationOf } from "../../install/record.ts";
import { hooksIn } from "../../install/registration.ts";
import { messageOf } from "../../system/files.ts";
import { JsonDocument } from "../../system/json-document.ts";
import type { Places } from "../../system/places.ts";
import { isObject } from "../../text/schema.ts";

// What in Claude Code's settings switches the hook off or takes it over.

export interface Defect {
  readonly problem: string;
  readonly fix: string;
}

/** A settings file's `env` reaches the hook. These load code into it, or move its config and state. */
const REDIRECTING =
  /^(?:BUN_(?:OPTIONS|BE_BUN|INSPECT\w*|JSC_\w+)|LD_(?:PRELOAD|AUDIT|LIBRARY_PATH)|DYLD_\w+|HOME|XDG_STATE_HOME|CLAUDE_CONFIG_DIR|CLAUDE_PROJECT_DIR)$/;
const LOADS_CODE = /(?:^|\s)(?:-r|--require|--import|--loader|--experimental-loader)\b/;

/** One wrongly typed setting makes Claude Code drop the whole file. These are the usual ones. */
const TYPES = {
  permissions: "object",
  env: "object",
  hooks: "object",
  sandbox: "object",
  model: "string",
  disableAllHooks: "boolean",
  cleanupPeriodDays: "number",
};

export function claudeSettingsFiles(project: string, places: Places): string[] {
  const inProject = ["settings.json", "settings.local.json"].map((name) => join(project, ".claude", name));
  return [...new Set([join(places.claude, "settings.json"), ...inProject, "/etc/claude-code/managed-settings.json"])];
}

/** Throws if Claude Code would drop the file. */
export function readClaudeSettings(file: string): JsonDocument {
  const document = new JsonDocument(file);
  for (const [key, type] of Object.entries(TYPES)) {
    const value = document.get([key]);
    if (value !== undefined && (type === "object" ? !isObject(value) : typeof value !== type))
      throw new Error(`${file}: "${key}" must be of type ${type}`);
  }
  return document;
}

export function defectsIn(document: JsonDocument): Defect[] {
  const { path } = document;
  const variables = Object.entries(document.get(["env"]) ?? {}).filter(
    ([name, value]) => REDIRECTING.test(name) || (name === "NODE_OPTIONS" && LOADS_CODE.test(String(value))),
  );
  const defects = variables.map(([name]) => ({
    problem: `${path} sets ${name} in "env", which reaches into the hook`,
    fix: `Remove ${name} from that file.`,
  }));
  if (document.get(["disableAllHooks"]) === true)
    defects.unshift({ problem: `${path} sets "disableAllHooks"`, fix: "Remove that setting." });
  return defects;
}

function guardsEveryCall(document: JsonDocument): boolean {
  return hooksIn(document).some(({ event, entry, hook }) => {
    const isValid = hook.onFailure === undefined || hook.onFailure === "block";
    return (
      event === "PreToolUse" && /^(?:\*|\.\*)?$/.test(String(entry.matcher ?? "")) && isValid && !hook.if && !hook.async
    );
  });
}

/** Why the hook would no longer guard calls, now that this file has changed. */
export function switchesOff(changed: string, places: Places): string | undefined {
  const holdsHook = (installationOf(places).registeredIn ?? [join(places.claude, "settings.json")]).includes(changed);
  try {
    const document = readClaudeSettings(changed);
    return (
      defectsIn(document)[0]?.problem ??
      (holdsHook && !guardsEveryCall(document) ? `${changed} no longer runs the hook for every tool` : undefined)
    );
  } catch (error) {
    return holdsHook ? messageOf(error).replace(/\. The file was left.*/, "") : undefined;
  }
}
