import { dirname } from "node:path";
import { AGENTS, agentNamed, DEFAULT_AGENT } from "../agents/index.ts";
import { installBinary, linkCommand } from "../install/binary.ts";
import { removeGuidance, removeSkill } from "../install/extras.ts";
import { noteRegistration } from "../install/record.ts";
import { fileOf, register, type Target, unregister, withHook } from "../install/registration.ts";
import { messageOf } from "../system/files.ts";
import { ancestorsOf, placesOf, rootOf } from "../system/places.ts";
import { say } from "./output.ts";

export interface InstallOptions {
  readonly project?: boolean;
  readonly agent?: readonly string[];
  readonly binaryOnly?: boolean;
}

export function targetsFor({ project, agent = [DEFAULT_AGENT.name] }: InstallOptions): Target[] {
  const places = placesOf();
  const root = project ? rootOf(process.cwd(), places) : undefined;
  if (root && ancestorsOf(places.home).includes(root))
    throw new Error(`${root} is not a project. Run this inside one, or leave out --project`);
  return agent.map((name) => ({ agent: agentNamed(name), root, places }));
}

/** `banner` is left as it is unless it is given. */
export function installHooks(targets: readonly Target[], banner?: boolean): void {
  const places = placesOf();
  // A file that can't be edited stops the install before anything is written.
  for (const target of targets) withHook(target, banner);
  if (installBinary(places)) say(`Installed ${places.binary}`);
  const link = linkCommand(places);
  if (link && !places.env.PATH?.split(":").includes(dirname(link)))
    say(`Add ${dirname(link)} to your PATH to use the \`nyolo\` command.`);
  for (const target of targets) {
    const { title, afterInstall } = target.agent;
    const changed = register(target, banner);
    noteRegistration(fileOf(target), true, places);
    say(
      changed
        ? `Registered the hook for ${title} in ${fileOf(target)}\n  ${afterInstall}`
        : `The hook for ${title} is in ${fileOf(target)} already.`,
    );
  }
}

export function install(options: InstallOptions): void {
  installHooks(options.binaryOnly ? [] : targetsFor(options));
}

export function uninstall(options: InstallOptions): void {
  const failures: string[] = [];
  let removed = 0;
  for (const target of targetsFor({ agent: AGENTS.map(({ name }) => name), ...options })) {
    const { places } = target;
    try {
      // A running session refuses to drop a hook that is still on record.
      noteRegistration(fileOf(target), false, places);
      const changed = [unregister(target) && fileOf(target), removeGuidance(target), removeSkill(target)].filter(
        Boolean,
      );
      for (const file of changed) say(`Removed nyolo from ${file}`);
      removed += changed.length;
    } catch (error) {
      failures.push(messageOf(error));
    }
  }
  if (failures.length) throw new Error(failures.join("\n"));
  const { installation, state } = placesOf();
  // A session that is still running blocks every call once its hook's binary is gone.
  say(
    removed
      ? `Your configs and ${state} were kept. Once no agent is running, you can delete ${installation} too.`
      : `nyolo is not registered ${options.project ? "in this project" : "for this user"}.`,
  );
}
