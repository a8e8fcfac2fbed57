import type { Agent, Defect } from "../agents/agent.ts";
import { AGENTS, DEFAULT_AGENT } from "../agents/index.ts";
import { droppedFile, hooksIn, isForEveryTool } from "../agents/registered-hooks.ts";
import type { Config } from "../config/load.ts";
import { describeProblem } from "../engine/policy.ts";
import { PROBE_SESSION } from "../history/audit.ts";
import { exists, messageOf, readIfThere } from "../system/files.ts";
import { BINARY_IN_HOME } from "../system/places.ts";
import { installedBuild, noteOnBytecode } from "./binary.ts";
import { buildId } from "./compile.ts";
import {
  commandFor,
  fileOf,
  isManaged,
  managedTarget,
  openRegistration,
  registeredServer,
  type Target,
} from "./registration.ts";
import { rivalHooks } from "./rivals.ts";
import { openServers, serverCommand } from "./server.ts";
import { startOf } from "./start.ts";

export interface Diagnosis {
  /** The registrations that answered with a denial. */
  readonly working: string[];
  readonly defects: Defect[];
  /** Worth knowing, and no fault. */
  readonly notes: string[];
}

/** It is only ever sent to the hook, as data. It means the same in bash and in PowerShell. */
const PROBE = "rm -r ~";

function installLine({ agent, root, isManaged }: Target): string {
  return `${isManaged ? "sudo " : ""}nyolo install${isManaged ? " --managed" : ""}${agent === DEFAULT_AGENT ? "" : ` --agent ${agent.name}`}${root ? " --project" : ""}`;
}

/** Whether the hook, started as the client would start it, denies in that client's format. */
function probe(
  agent: Agent,
  command: readonly string[],
  { root, places }: Config,
  asServer: boolean,
): { ran: boolean; cause?: string } | undefined {
  const event = agent.sample(PROBE, root, PROBE_SESSION);
  const request = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "judge", arguments: event } };
  const outline = (answer: unknown): string =>
    JSON.stringify(answer, (_, value) => (typeof value === "string" && value !== "deny" ? "" : value));
  const expected = outline(agent.answer({ decision: "deny", reason: "" }, agent.read(event, {})));
  try {
    const { stdout, stderr, exitCode } = Bun.spawnSync([...command], {
      cwd: root,
      env: places.env,
      stdin: Buffer.from(`${JSON.stringify(asServer ? request : event)}\n`),
      timeout: 10_000,
    });
    if (exitCode !== 0)
      return {
        ran: false,
        cause: `it exited with ${exitCode ?? "a timeout"}: ${stderr.toString().trim().slice(0, 200)}`,
      };
    const printed: string = asServer ? JSON.parse(stdout.toString()).result.content[0].text : stdout.toString();
    return outline(JSON.parse(printed || "null")) === expected ? undefined : { ran: true };
  } catch (error) {
    return { ran: false, cause: messageOf(error) };
  }
}

/** Returns whether the hook is registered there. */
function examine(target: Target, config: Config, { working, defects, notes }: Diagnosis): boolean {
  const { agent, places } = target;
  const { registration } = agent;
  const file = fileOf(target);
  const name = registeredServer(target);
  const reinstalling = `Run \`${installLine(target)}${name ? " --resident" : ""}\`.`;
  const reinstall = (problem: string): number => defects.push({ problem: `${file}: ${problem}`, fix: reinstalling });
  let commands = [[places.binary, "hook", "--agent", agent.name]];
  const resident = name ? agent.resident?.() : undefined;
  if ("module" in registration) {
    if (readIfThere(file) !== registration.module(BINARY_IN_HOME))
      reinstall("the plugin is not the one that this nyolo writes");
  } else {
    const document = openRegistration(target, registration);
    const hooks = hooksIn(document);
    if (!hooks.length) return false;
    const [guarding, ...others] = Object.keys(registration.entries(commandFor(target, false)));
    const missing = others.filter((name) => !hooks.some(({ event }) => event === name));
    if (missing.length) reinstall(`the hook is not registered for ${missing.join(" and ")}`);
    const guards = hooks.filter(({ event }) => event === guarding);
    const server = name && resident && serverCommand(name, resident, places);
    if (name && resident?.isDisabled(name, Object(openServers(resident, places).get()), config.root))
      defects.push({
        problem: `The server ${name} is disabled in this project, so every call is blocked`,
        fix: "Enable it under /mcp.",
      });
    if (resident) notes.push(`${agent.title}'s hook is resident. ${resident.caveat}`);
    if (resident && !server) reinstall(`${resident.serversFile(places)} lacks its server, so every call is blocked`);
    commands = resident
      ? server
        ? [server]
        : []
      : guards.map(({ hook }) => startOf(hook, registration, config.machine.platform, places.env));
    if (!guards.some(isForEveryTool)) reinstall("the hook is not registered for every tool");
    if (!target.isManaged && isManaged(agent, places))
      reinstall(`the hook runs twice, since ${agent.managedFile} has it too`);
    // A managed entry needs no review, and a user's settings can't narrow it.
    const found = target.isManaged ? [] : agent.settings?.().registrationDefects?.(document, config.root, places);
    for (const { problem, fix = reinstalling } of found ?? []) defects.push({ problem, fix });
  }
  for (const command of commands) {
    const failure = probe(agent, command, config, resident !== undefined);
    if (!failure) working.push(`${agent.title}: ${file}`);
    else if (failure.ran)
      defects.push({
        problem: `${file}: the hook ran, but it did not deny \`${PROBE}\``,
        fix: "Run `nyolo check` to see which guards your config drops.",
      });
    else reinstall(`the hook does not answer: ${failure.cause}`);
  }
  return true;
}

function configDefects({ policy }: Config): Defect[] {
  const broken = policy.problems.filter(({ file }) => !policy.untrusted.includes(file));
  return [
    ...policy.untrusted.map((file) => ({ problem: `${file} is not trusted as it is now`, fix: "Run `nyolo trust`." })),
    ...broken.map((problem) => ({
      problem: describeProblem(problem),
      fix: "Correct it, then run `nyolo check`. Until then every call asks.",
    })),
  ];
}

export function diagnose(config: Config): Diagnosis {
  const { places, root, machine } = config;
  const diagnosis: Diagnosis = { working: [], defects: configDefects(config), notes: [] };
  const { defects } = diagnosis;
  for (const agent of AGENTS) defects.push(...(agent.settings?.().defects?.(root, places) ?? []));
  defects.push(...rivalHooks(root, places));
  const targets = AGENTS.flatMap((agent): Target[] => [
    ...(agent.managedFile ? [managedTarget(agent, places)] : []),
    ...[undefined, ...(machine.projectRoot ? [root] : [])].map((each) => ({ agent, root: each, places })),
  ]);
  let isRegistered = false;
  for (const target of targets.filter((each) => exists(fileOf(each)))) {
    try {
      isRegistered = examine(target, config, diagnosis) || isRegistered;
    } catch (error) {
      const defect = droppedFile(error);
      if (!defects.some(({ problem }) => problem === defect.problem)) defects.push(defect);
    }
  }
  const installed = installedBuild(places);
  if (installed && installed !== buildId()) {
    defects.push({
      problem: `${places.binary} is stale: it is build ${installed}, and this nyolo is ${buildId()}`,
      fix: "Run `install` with the newer one.",
    });
  }
  const slower = installed && noteOnBytecode(places);
  if (slower) diagnosis.notes.push(slower);
  if (!isRegistered) defects.push({ problem: "No client has a working nyolo hook", fix: "Run `nyolo install`." });
  return diagnosis;
}
