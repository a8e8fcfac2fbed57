import { accessSync, constants } from "node:fs";
import { dirname } from "node:path";
import { AGENTS, agentNamed, DEFAULT_AGENT } from "../agents/index.ts";
import { installBinary, linkCommand } from "../install/binary.ts";
import { fileOf, managedTarget, register, type Target, unregister, withHook } from "../install/registration.ts";
import { exists } from "../system/files.ts";
import { ancestorsOf, placesOf, sharedPlaces } from "../system/places.ts";
import { say } from "./output.ts";

const MANAGED = AGENTS.flatMap(({ name, managedFile }) => (managedFile ? name : []));

function checkWritable(path: string): void {
  const directory = ancestorsOf(dirname(path)).find(exists) ?? path;
  try {
    accessSync(directory, constants.W_OK);
  } catch {
    throw new Error(`only an administrator can write to ${directory}. Run this with sudo`);
  }
}

function targetsFor(names: readonly string[]): Target[] {
  return names.map((name) => {
    const agent = agentNamed(name);
    if (!agent.managedFile) throw new Error(`--managed is for ${MANAGED.join(" and ")}, and not for ${name}`);
    checkWritable(agent.managedFile);
    return managedTarget(agent, placesOf());
  });
}

export function installManaged(names: readonly string[] = [DEFAULT_AGENT.name]): void {
  const [targets, places] = [targetsFor(names), sharedPlaces(placesOf())];
  checkWritable(places.binary);
  // Every user must be able to read and run what is written here.
  process.umask(0o022);
  // A file that can't be edited stops the install before anything is written.
  for (const target of targets) withHook(target, true);
  if (installBinary(places)) say(`Installed ${places.binary}`);
  linkCommand(places, "/usr/local/bin/nyolo");
  for (const target of targets) {
    target.agent.settings?.().keepHooksOn?.();
    const how = register(target, true) ? "Registered the hook" : "The hook is registered already";
    say(`${how} for every user of ${target.agent.title}, in ${fileOf(target)}`);
  }
  say("A user who has an entry of their own removes it with `nyolo install`.");
}

export function uninstallManaged(names: readonly string[] = MANAGED): void {
  const changed = targetsFor(names).filter(unregister);
  say(
    changed.map((target) => `Removed nyolo from ${fileOf(target)}`).join("\n") ||
      "nyolo is not registered for every user.",
  );
}
