import { resolve } from "node:path";
import type { OtherEvent } from "../agents/agent.ts";
import { switchesOff } from "../agents/claude/settings.ts";
import type { Places } from "../system/places.ts";

/** Throws, which keeps the change out of the running session, if Claude Code's settings would now disable the hook. */
export function checkSettingsChange({ file, cwd }: OtherEvent, places: Places): undefined {
  const cause = file?.endsWith(".json") && switchesOff(resolve(cwd, file), places);
  if (cause) throw new Error(`${cause}. That would switch nyolo off, so the running session keeps its settings`);
  return undefined;
}
