import type { Agent } from "./agent.ts";
import { claude } from "./claude/index.ts";
import { codex } from "./codex/index.ts";
import { copilot } from "./copilot.ts";
import { cursor } from "./cursor.ts";
import { gemini } from "./gemini.ts";
import { opencode } from "./opencode.ts";

export const AGENTS: readonly Agent[] = [claude, codex, gemini, copilot, cursor, opencode];

export function agentNamed(name: string): Agent {
  const agent = AGENTS.find((each) => each.name === name);
  if (!agent) throw new Error(`there is no agent "${name}". Use one of: ${AGENTS.map((each) => each.name).join(", ")}`);
  return agent;
}
