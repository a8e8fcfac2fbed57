import type { ClientFile } from "../engine/call.ts";
import { asPattern } from "../system/machine.ts";
import type { Places } from "../system/places.ts";
import type { Agent, Json } from "./agent.ts";
import { claude } from "./claude/index.ts";
import { codex } from "./codex/index.ts";
import { copilot } from "./copilot.ts";
import { cursor } from "./cursor.ts";
import { gemini } from "./gemini/index.ts";
import { opencode } from "./opencode.ts";

export const AGENTS: readonly Agent[] = [claude, codex, gemini, copilot, cursor, opencode];

/** A hook that is not told its client was registered for this one. */
export const DEFAULT_AGENT = claude;

/** Some clients also run the hooks that are registered for the default one. */
export function senderOf(event: Json): Agent {
  return AGENTS.find((agent) => agent !== DEFAULT_AGENT && agent.recognises(event)) ?? DEFAULT_AGENT;
}

/** Path patterns for the clients' own files, wherever their variables have moved them. */
export function clientFiles(kind: ClientFile, places: Places): string[] {
  return AGENTS.flatMap((agent) => {
    const { directory, settings, otherSettings = [], credentials = [], notes } = agent.guarded;
    const own = asPattern(agent.directory(places));
    const inHome = [own, `~/${directory}`];
    if (kind === "directory") return [...inHome, `./${directory}`];
    if (kind === "notes") return notes ? inHome.map((each) => `${each}/${notes}`) : [];
    if (kind === "settings") return [`**/${directory}/${settings}`, `${own}/${settings}`, ...otherSettings];
    return credentials.flatMap((name) => (name.startsWith("~/") ? name : inHome.map((each) => `${each}/${name}`)));
  });
}

export function agentNamed(name: string): Agent {
  const agent = AGENTS.find((each) => each.name === name);
  if (!agent) throw new Error(`there is no agent "${name}". Use one of: ${AGENTS.map((each) => each.name).join(", ")}`);
  return agent;
}
