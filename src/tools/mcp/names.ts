import { wordsOf } from "../../programs/phrase.ts";
import { namesIn } from "../../programs/tables.ts";
import { matchesWildcard } from "../../text/wildcard.ts";
import type { Entry, Server } from "./server.ts";
import { SERVERS } from "./servers/index.ts";

// The user chooses a server's name, and each client has its own way to join it to a tool's.

export interface Name {
  readonly server: string;
  readonly tool: string;
}

const FORMS = [
  // Claude Code, Codex, and what Cursor's and Gemini's names are turned into.
  /^(?:mcp__)?(.+)__(.+)$/,
  /^([^/]+)\/(.+)$/,
  /^mcp_([^_]+)_(.+)$/,
  // Copilot: `github-mcp-server-get_issue`, `context7-resolve-library-id`.
  /^([^_]+)-([^_-]+_.*)$/,
  /^([^_-]+)-(.+)$/,
];

function hasWord({ words }: Server, text: string): boolean {
  return text !== "" && ` ${words} `.includes(` ${text} `);
}

/** Nothing, for a name that is probably one of a client's own tools. */
export function splitName(name: string): Name | undefined {
  const [, server, tool] = FORMS.map((form) => form.exec(name)).find(Boolean) ?? [];
  if (server && tool) return { server, tool };
  // OpenCode writes `github_get_issue`, which only a known server tells from a tool of its own.
  const [first = "", ...others] = name.split("_");
  return others.length && SERVERS.some((each) => hasWord(each, first))
    ? { server: first, tool: others.join("_") }
    : undefined;
}

/** The last word says most: `plugin_github_linear` is Linear, from a plugin called github. */
function serversNamed(name: string): Server[] {
  const words = wordsOf(name);
  const spellings = words
    .flatMap((each, at) => [each, each + (words[at + 1] ?? "")])
    .flatMap((each) => [each, each.replace(/\d+$/, "")]);
  return [...new Set(spellings.reverse().flatMap((each) => SERVERS.filter((server) => hasWord(server, each))))];
}

export interface Found {
  readonly entry: Entry;
  /** The table does not spell its name out. */
  readonly byWildcard: boolean;
}

/** A tool may repeat its server's name, as `slack_post_message` does. */
function withoutPrefix(words: readonly string[], server: Server): string {
  const start = words.findIndex((each) => !hasWord(server, each) && each !== "mcp" && each !== "server");
  return words.slice(Math.max(start, 0)).join("_");
}

function lookUp(server: Server, words: readonly string[]): Found[] {
  const spellings = [words.join("_"), withoutPrefix(words, server)];
  return Object.entries(server.tools).flatMap(([key, entry]) =>
    namesIn(key).flatMap(([pattern = ""]) =>
      spellings.some((name) => matchesWildcard(pattern, name)) ? { entry, byWildcard: pattern.includes("*") } : [],
    ),
  );
}

function standsAlone(server: Server, words: readonly string[]): boolean {
  const name = words.join("_");
  return namesIn(server.alone ?? "").some(([pattern = ""]) => matchesWildcard(pattern, name));
}

export function findTool({ server, tool }: Name): Found | undefined {
  const words = wordsOf(tool);
  const byTool = SERVERS.filter(
    (each) => (words.length > 1 && hasWord(each, words[0] ?? "")) || standsAlone(each, words),
  );
  const found = [...serversNamed(server), ...byTool].flatMap((each) => lookUp(each, words));
  return found.find(({ byWildcard }) => !byWildcard) ?? found[0];
}
