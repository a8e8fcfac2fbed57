import { join } from "node:path";
import type { Agent, Json } from "../agents/agent.ts";
import { claudeSettingsFiles, type Defect, defectsIn, readClaudeSettings } from "../agents/claude/settings.ts";
import { codex } from "../agents/codex/index.ts";
import { AGENTS } from "../agents/index.ts";
import type { Config } from "../config/load.ts";
import { describeProblem } from "../engine/policy.ts";
import { PROBE_SESSION } from "../history/audit.ts";
import { exists, messageOf, readIfThere } from "../system/files.ts";
import { BINARY_IN_HOME } from "../system/places.ts";
import { readToml } from "../system/toml.ts";
import { installedBuild } from "./binary.ts";
import { buildId } from "./compile.ts";
import { fileOf, hooksIn, openRegistration, type RegisteredHook, type Target } from "./registration.ts";

export interface Diagnosis {
  /** The registrations that answered with a denial. */
  readonly working: string[];
  readonly defects: Defect[];
}

/** It is only ever sent to the hook, as data. */
const PROBE = "rm -rf /";

function installLine({ agent, root }: Target): string {
  return `nyolo install${agent.name === "claude" ? "" : ` --agent ${agent.name}`}${root ? " --project" : ""}`;
}

/** Whether the hook, started as the client would start it, denies in that client's format. */
function probe(agent: Agent, command: readonly string[], { root }: Config): string | undefined {
  const event = agent.sample(PROBE, root, PROBE_SESSION);
  const outline = (answer: unknown): string =>
    JSON.stringify(answer, (_, value) => (typeof value === "string" && value !== "deny" ? "" : value));
  const expected = outline(agent.answer({ decision: "deny", reason: "" }, agent.read(event, {})));
  try {
    const { stdout, stderr, exitCode } = Bun.spawnSync([...command], {
      cwd: root,
      stdin: Buffer.from(JSON.stringify(event)),
      timeout: 10_000,
    });
    if (exitCode !== 0) return `it exited with ${exitCode ?? "a timeout"}: ${stderr.toString().trim().slice(0, 200)}`;
    return outline(JSON.parse(stdout.toString() || "null")) === expected ? undefined : `it did not deny \`${PROBE}\``;
  } catch (error) {
    return messageOf(error);
  }
}

function commandOf({ command, bash, args }: Json): string[] {
  const line = String(command ?? bash);
  return Array.isArray(args)
    ? [line, ...args.map(String)]
    : [process.platform === "win32" ? "bash" : "/bin/sh", "-c", line];
}

function codexDefects(target: Target, hooks: readonly RegisteredHook[], { root, places }: Config): Defect[] {
  const files = [join(codex.directory(places), "config.toml"), join(root, ".codex/config.toml")];
  const [user, project] = files.map((file) => Object(exists(file) ? readToml(file) : {}));
  const defects = [user, project].flatMap((settings, index): Defect[] =>
    (settings.features?.hooks ?? settings.features?.codex_hooks) === false
      ? [{ problem: `${files[index]} sets \`hooks = false\``, fix: "Remove that line from [features]." }]
      : [],
  );
  const isReviewed = ({ event, path }: RegisteredHook): boolean => {
    const state =
      user.hooks?.state?.[
        `${fileOf(target)}:${event.replace(/(?<=.)[A-Z]/g, "_$&").toLowerCase()}:${path[2]}:${path[4] ?? 0}`
      ];
    return Boolean(state?.trusted_hash) && state.enabled !== false;
  };
  if (!hooks.every(isReviewed))
    defects.push({
      problem: `The hooks in ${fileOf(target)} are waiting for your review, so Codex skips them`,
      fix: "Start `codex` and accept them.",
    });
  return defects;
}

function examine(target: Target, config: Config, { working, defects }: Diagnosis): void {
  const { agent, places } = target;
  const { registration } = agent;
  const file = fileOf(target);
  const reinstall = (problem: string): number =>
    defects.push({ problem: `${file}: ${problem}`, fix: `Run \`${installLine(target)}\`.` });
  let commands = [[places.binary, "hook", "--agent", agent.name]];
  if ("module" in registration) {
    if (readIfThere(file) !== registration.module(BINARY_IN_HOME))
      reinstall("the plugin is not the one that this nyolo writes");
  } else {
    const document = openRegistration(target, registration);
    const hooks = hooksIn(document);
    if (!hooks.length) return;
    const [guarding] = Object.keys(registration.entries({ binary: undefined, args: [], line: "", banner: false }));
    const guards = hooks.filter(({ event }) => event === guarding);
    commands = guards.map(({ hook }) => commandOf(hook));
    if (!guards.some(({ entry }) => /^(?:\*|\.\*)?$/.test(String(entry.matcher ?? ""))))
      reinstall("the hook is not registered for every tool");
    if (agent === codex) {
      const strange = Object.keys(document.get() ?? {}).filter((key) => key !== "hooks" && key !== "description");
      if (document.original?.bom) reinstall("Codex drops a file that starts with a BOM");
      if (strange.length)
        defects.push({ problem: `${file}: Codex drops the file because of "${strange[0]}"`, fix: "Remove that key." });
      defects.push(...codexDefects(target, hooks, config));
    }
  }
  for (const command of commands) {
    const failure = probe(agent, command, config);
    if (!failure) working.push(`${agent.title}: ${file}`);
    else if (failure.includes(PROBE))
      defects.push({
        problem: `${file}: the hook ran, but ${failure}`,
        fix: "Run `nyolo check` to see which guards your config drops.",
      });
    else reinstall(`the hook does not answer: ${failure}`);
  }
}

function configDefects({ policy }: Config): Defect[] {
  const broken = policy.problems.filter(({ file }) => !policy.untrusted.includes(file));
  return [
    ...policy.untrusted.map((file) => ({ problem: `${file} is not trusted`, fix: "Run `nyolo trust`." })),
    ...broken.map((problem) => ({
      problem: describeProblem(problem),
      fix: "Correct it, then run `nyolo check`. Until then every call asks.",
    })),
  ];
}

export function diagnose(config: Config): Diagnosis {
  const { places, root, machine } = config;
  const diagnosis: Diagnosis = { working: [], defects: configDefects(config) };
  const { working, defects } = diagnosis;
  const attempt = (look: () => void): void => {
    try {
      look();
    } catch (error) {
      const problem = messageOf(error).replace(/\. The file was left.*/, "");
      if (!defects.some((each) => each.problem === problem))
        defects.push({ problem, fix: "Correct the file. The client ignores all of it, hooks included." });
    }
  };
  for (const file of claudeSettingsFiles(root, places).filter(exists))
    attempt(() => defects.push(...defectsIn(readClaudeSettings(file))));
  const targets = AGENTS.flatMap((agent) =>
    [undefined, ...(machine.projectRoot ? [root] : [])].map((each) => ({ agent, root: each, places })),
  );
  for (const target of targets) if (exists(fileOf(target))) attempt(() => examine(target, config, diagnosis));
  const installed = installedBuild(places);
  if (installed && installed !== buildId()) {
    defects.push({
      problem: `${places.binary} is stale: it is build ${installed}, and this nyolo is ${buildId()}`,
      fix: "Run `install` with the newer one.",
    });
  }
  if (!working.length && !defects.some(({ fix }) => fix.includes("install")))
    defects.push({ problem: "No client has a working nyolo hook", fix: "Run `nyolo install`." });
  return diagnosis;
}
