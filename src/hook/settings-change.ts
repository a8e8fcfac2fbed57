import { join, resolve } from "node:path";
import type { Agent, OtherEvent } from "../agents/agent.ts";
import { installationOf } from "../install/record.ts";
import type { Places } from "../system/places.ts";

/** Throws, which keeps the change out of the running session, if the client's settings would now disable the hook. */
export function checkSettingsChange({ file, cwd, openedIn }: OtherEvent, agent: Agent, places: Places): undefined {
  if (!file?.endsWith(".json")) return undefined;
  const changed = resolve(cwd, file);
  const registered = installationOf(places).registeredIn ?? [join(agent.directory(places), agent.files.global)];
  const cause = agent.settings?.().switchesOff?.(changed, registered.includes(changed), openedIn ?? cwd, places);
  if (cause) throw new Error(`${cause}. That would switch nyolo off, so the running session keeps its settings`);
  return undefined;
}
