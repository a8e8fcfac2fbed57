import { join } from "node:path";
import type { Defect } from "../agents/agent.ts";
import { AGENTS } from "../agents/index.ts";
import { peek } from "../system/machine.ts";
import type { Places } from "../system/places.ts";

const RIVAL = /"command"\s*:\s*"(?:[^"]*[\\/ ])?(anumati|mmi)(?:\.exe|@[^\s"]*)?(?:[\\/ ][^"]*)?"/;

/** The hooks of the tools that nyolo replaces. While one is registered, it approves what nyolo leaves to the user. */
export function rivalHooks(root: string | undefined, places: Places): Required<Defect>[] {
  const files = AGENTS.flatMap((agent) => [
    join(agent.directory(places), agent.files.global),
    ...(root ? [join(root, agent.files.project), join(root, agent.guarded.directory, agent.files.global)] : []),
  ]);
  return [...new Set(files)].flatMap((file) => {
    const name = RIVAL.exec(peek(file) ?? "")?.[1];
    if (!name) return [];
    const problem = `${file} still runs ${name}, whose answers mix with nyolo's`;
    return { problem, fix: `Run \`nyolo migrate\`, and then remove ${name}'s entries from that file.` };
  });
}
