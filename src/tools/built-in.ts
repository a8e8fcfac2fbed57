import { type Effect, file, type Reach } from "../languages/effect.ts";
import type { Surroundings } from "../languages/reader.ts";
import { nameOf } from "../text/paths.ts";
import { matchesWildcard } from "../text/wildcard.ts";
import { activateGlobs, DEEP, type Word, word } from "../text/word.ts";
import { pathIn, type Tool, type ToolInput } from "./tool.ts";

/** The tool that rules about commands are written for. */
export const COMMAND_TOOL = "Bash";

const CHANGES = ["create", "write", "overwrite", "permissions", "move", "delete"] as const;

/** Some clients give a list of paths. */
function searchedPaths({ path }: ToolInput, surroundings: Surroundings): Word[] {
  const paths = [path].flat().flatMap((each) => (typeof each === "string" && each ? each : []));
  return (paths.length ? paths : ["."]).map((each) => pathIn(each, surroundings));
}

function search(input: ToolInput, surroundings: Surroundings): Effect[] {
  const glob = typeof input.glob === "string" && !input.glob.startsWith("!") ? nameOf(input.glob) : undefined;
  const reach: Reach = { includes: (name, isDirectory) => isDirectory || !glob || matchesWildcard(glob, name) };
  return searchedPaths(input, surroundings).flatMap((path) => [
    file("read", path, { recursive: true, reach }),
    ...(glob ? [file("read", word(`${path.shape}/${DEEP}/${activateGlobs(glob)}`))] : []),
  ]);
}

function fetchedFile({ url }: ToolInput): Effect[] {
  const isFile = typeof url === "string" && url.startsWith("file://");
  return isFile ? [file("read", word(url.slice("file://".length)), { counts: "to stop" })] : [];
}

/** The clients' own tools, under the names that rules use. Each client's file says what it calls them. */
export const BUILT_IN: Readonly<Record<string, Tool>> = {
  Bash: { fields: "command description timeout run_in_background dangerouslyDisableSandbox", language: "bash or zsh" },
  Monitor: {
    fields: "command description timeout_ms ws",
    language: "bash or zsh",
    orElse: "ws",
    standsFor: { tool: "Bash" },
  },
  PowerShell: {
    fields: "command description timeout",
    language: "powershell",
    standsFor: { tool: "Bash", inOtherLanguage: true },
  },
  Read: { fields: "file_path offset limit pages", access: "read", covers: ["read"] },
  Write: { fields: "file_path content", access: "overwrite", covers: CHANGES },
  Edit: {
    fields: "file_path old_string new_string replace_all",
    access: "write",
    covers: CHANGES,
    effects: ({ patch }) => (typeof patch === "string" ? [{ kind: "code", language: "patch", text: word(patch) }] : []),
  },
  MultiEdit: { fields: "file_path edits", access: "write" },
  NotebookEdit: { fields: "notebook_path cell_id cell_type edit_mode new_source", access: "write", covers: CHANGES },
  Delete: { fields: "file_path", access: "delete" },
  Grep: { fields: "pattern path glob ...", effects: search },
  Glob: {
    fields: "pattern path ...",
    effects: (input, surroundings) => searchedPaths(input, surroundings).map((path) => file("list", path)),
  },
  WebFetch: { fields: "url prompt", effects: fetchedFile },
  WebSearch: { fields: "query" },
  Skill: { fields: "skill ..." },
  Task: { fields: "subagent_type ..." },
  Agent: { fields: "subagent_type ..." },
  TodoWrite: {},
  ExitWorktree: {
    fields: "action discard_changes ...",
    does: ({ action, discard_changes }) => (action === "remove" && discard_changes === true ? "destroy" : undefined),
  },
};
