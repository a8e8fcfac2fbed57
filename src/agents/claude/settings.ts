import { join } from "node:path";
import { exists } from "../../system/files.ts";
import { JsonDocument } from "../../system/json-document.ts";
import type { Places } from "../../system/places.ts";
import { isObject } from "../../text/schema.ts";
import type { Defect } from "../agent.ts";
import { droppedFile, hooksIn, isForEveryTool } from "../registered-hooks.ts";

// What in Claude Code's settings switches the hook off or takes it over.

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

function settingsFiles(project: string, places: Places): string[] {
  const inProject = ["settings.json", "settings.local.json"].map((name) => join(project, ".claude", name));
  return [...new Set([join(places.configs, "settings.json"), ...inProject, "/etc/claude-code/managed-settings.json"])];
}

/** Throws if Claude Code would drop the file. */
function readClaudeSettings(file: string): JsonDocument {
  const document = new JsonDocument(file);
  for (const [key, type] of Object.entries(TYPES)) {
    const value = document.get([key]);
    if (value !== undefined && (type === "object" ? !isObject(value) : typeof value !== type))
      throw new Error(`${file}: "${key}" must be of type ${type}`);
  }
  return document;
}

function defectsIn(document: JsonDocument): Defect[] {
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
  return hooksIn(document).some((found) => {
    const { event, hook } = found;
    const isValid = hook.onFailure === undefined || hook.onFailure === "block";
    return event === "PreToolUse" && isForEveryTool(found) && isValid && !hook.if && !hook.async;
  });
}

export function defects(root: string, places: Places): Defect[] {
  return settingsFiles(root, places)
    .filter(exists)
    .flatMap((file) => {
      try {
        return defectsIn(readClaudeSettings(file));
      } catch (error) {
        return droppedFile(error);
      }
    });
}

export function switchesOff(changed: string, holdsHook: boolean): string | undefined {
  try {
    const document = readClaudeSettings(changed);
    return (
      defectsIn(document)[0]?.problem ??
      (holdsHook && !guardsEveryCall(document) ? `${changed} no longer runs the hook for every tool` : undefined)
    );
  } catch (error) {
    return holdsHook ? droppedFile(error).problem : undefined;
  }
}
