import { join, resolve } from "node:path";
import type { Agent, OtherEvent } from "../agents/agent.ts";
import { hooksIn, isResident } from "../agents/registered-hooks.ts";
import { installationOf } from "../install/record.ts";
import { JsonDocument } from "../system/json-document.ts";
import type { Places } from "../system/places.ts";
import { clientHasServer } from "./resident/presence.ts";

function callsServer(file: string): boolean {
  try {
    return hooksIn(new JsonDocument(file)).some(({ hook }) => isResident(hook));
  } catch {
    return false;
  }
}

/** Throws, which keeps the change out of the running session, if the client's settings would now disable the hook. */
export function checkSettingsChange({ file, cwd, openedIn }: OtherEvent, agent: Agent, places: Places): undefined {
  if (!file?.endsWith(".json")) return undefined;
  const changed = resolve(cwd, file);
  const registered = installationOf(places).registeredIn ?? [join(agent.directory(places), agent.files.global)];
  const cause = agent.settings?.().switchesOff?.(changed, registered.includes(changed), openedIn ?? cwd, places);
  if (cause) throw new Error(`${cause}. That would switch nyolo off, so the running session keeps its settings`);
  if (!clientHasServer(places) && agent.resident && callsServer(changed))
    throw new Error(
      "this session has no server for the resident hook, so it keeps its settings until it is started again",
    );
  return undefined;
}
