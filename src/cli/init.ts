import { multiselect, select } from "@clack/prompts";
import { AGENTS, DEFAULT_AGENT } from "../agents/index.ts";
import { starterConfig } from "../authoring/starter.ts";
import { configPathIn, isGlobal, saveConfig } from "../authoring/write.ts";
import { addGuidance, addSkill } from "../install/extras.ts";
import { registeredServer } from "../install/registration.ts";
import { exists } from "../system/files.ts";
import { withLock } from "../system/lock.ts";
import { type Places, placesOf } from "../system/places.ts";
import { type InstallOptions, installHooks, targetsFor } from "./install.ts";
import { isInteractive, say } from "./output.ts";
import { answered } from "./questions.ts";

const EXTRAS = {
  banner: "A line at start-up that shows nyolo is active",
  guidance: "A few lines on command style in CLAUDE.md or AGENTS.md",
  skill: "The skill that writes rules",
  sound: "A sound when a call needs you",
};

type Extra = keyof typeof EXTRAS;

interface Options extends InstallOptions, Partial<Record<Extra, boolean>> {
  readonly yes?: boolean;
  readonly global?: boolean;
}

async function choose(
  options: Options,
): Promise<{ agent: readonly string[]; project: boolean; extras: readonly Extra[] }> {
  const places = placesOf();
  const found = AGENTS.filter((agent) => exists(agent.directory(places))).map(({ name }) => name);
  const names = Object.keys(EXTRAS) as Extra[];
  const defaults = {
    agent: options.agent ?? (found.length ? found : [DEFAULT_AGENT.name]),
    project: options.project === true,
    extras: names.filter((name) => options[name]),
  };
  const hasScope = options.global || options.project;
  if (options.yes || (hasScope && (options.agent || !isInteractive()))) return defaults;
  if (!isInteractive()) throw new Error("there is no terminal to ask in. Pass --yes, --global or --project");
  const agents = AGENTS.map(({ name, title }) => ({
    value: name,
    label: title,
    hint: found.includes(name) ? "found" : undefined,
  }));
  const scopes = [
    { value: false, label: "In every project" },
    { value: true, label: "In this project only" },
  ];
  const extras = names.map((value) => ({ value, label: EXTRAS[value] }));
  return {
    agent:
      options.agent ??
      (await answered(
        multiselect({
          message: "Which agents should nyolo guard?",
          options: agents,
          initialValues: [...defaults.agent],
        }),
      )),
    project: hasScope ? defaults.project : await answered(select({ message: "Where?", options: scopes })),
    extras: await answered(
      multiselect({ message: "Extras", options: extras, initialValues: defaults.extras, required: false }),
    ),
  };
}

function writeStarter(path: string, sound: boolean, places: Places): void {
  if (exists(path))
    return say(`Kept ${path} as it is.${sound ? " For the sound, add `sound: true` to its `settings` export." : ""}`);
  saveConfig(path, starterConfig(isGlobal(path, places), sound), places);
  say(`Wrote ${path}`);
}

export async function init(options: Options): Promise<void> {
  const { extras, ...scope } = await choose(options);
  const targets = targetsFor(scope).map((target) => ({ ...target, server: registeredServer(target) }));
  const places = placesOf();
  const root = targets[0]?.root;
  await installHooks(targets, extras.includes("banner"));
  await withLock(places, () => writeStarter(configPathIn(root ?? places.configs), extras.includes("sound"), places));
  for (const target of targets) {
    const guidance = extras.includes("guidance") && addGuidance(target);
    const skill = extras.includes("skill") && addSkill(target);
    if (guidance) say(`Added guidance to ${guidance}`);
    if (skill) say(`Added the skill ${skill}`);
  }
}
