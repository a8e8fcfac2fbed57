import { fileOperations } from "../../rules/index.ts";
import { type Config, evaluate } from "../config/load.ts";
import type { Call } from "../engine/call.ts";
import { Layer } from "../engine/layer.ts";
import type { Finding, Verdict } from "../engine/policy.ts";
import type { FileStep, RunStep, Step } from "../engine/step.ts";
import { redact } from "../history/redact.ts";
import { has } from "../programs/invocation.ts";
import { below, parentOf } from "../text/paths.ts";
import { hasGap } from "../text/word.ts";
import { type Addition, commandLineFor, type PresetOptions, presetNamed, rulesOf, tooWide } from "./addition.ts";

// Each suggestion is a guess at the narrowest general rule for one step, and counts only once evaluation confirms it.

/** Each guess judges the whole call again. */
const MAX_UNAPPROVED = 200;
const NAME = /^[a-z][\w:.-]{0,40}$/i;
const SUBCOMMAND = /^[a-z][a-z\d:_-]{0,40}$/;

/** Their effect lies in their arguments, or in options that no rule for the name could rule out. */
const NEVER_BY_NAME = new Set(
  `rm rmdir mv cp ln dd chmod chown chgrp touch tee truncate shred install rsync scp sftp tar unzip patch kill pkill curl wget http nc ncat socat telnet
  env printenv export set declare typeset alias trap hash shopt history crontab at open xdg-open tmux screen expect script vi vim nvim nano emacs
  psql mysql sqlite3 mongosh redis-cli openssl gpg security nyolo claude codex gemini copilot opencode git date hostname ps man ngrok cloudflared`.split(
    /\s+/,
  ),
);
/** Subcommands that change something for other people, fetch code, or show secrets. */
const NEVER_AS_SUBCOMMAND =
  /^(?:delete|remove|rm|destroy|drop|purge|prune|reset|clean|kill|down|deploy|publish|release|push|merge|close|login|auth|token|secrets?|config|inspect|uninstall|add|get|create-app|dlx|trust|install)$/;

const TOOLCHAINS: readonly [RegExp, string][] = [
  [/^(?:npm|pnpm|yarn|bun|deno|node|tsc|vitest|jest|eslint|prettier|biome|playwright|vite|next|turbo)$/, "node"],
  [/^(?:pytest|ruff|mypy|pyright|black|isort|flake8|pylint|unittest|pip|uv|poetry|source)$/, "python"],
  [/^(?:cargo|rustfmt)$/, "rust"],
  [/^(?:go|gofmt|goimports|golangci-lint|staticcheck)$/, "go"],
  [/^(?:make|just|task|mise|cmake|ctest)$/, "make"],
  [/^(?:mvnw?|gradlew?)$/, "jvm"],
  [/^dotnet$/, "dotnet"],
  [/^(?:rspec|rubocop|rake|rails|bundle)$/, "ruby"],
];

function preset(name: string, options: PresetOptions = {}): Addition {
  return { kind: "preset", name, options };
}

/** The first operands that read like subcommands, as in `bd list` or `gh issue comment`. */
function leadingWords({ invocation: { subcommand, operands, mayBeValues } }: RunStep): string[] {
  const words = [...subcommand];
  for (const operand of operands) {
    if (mayBeValues.has(operand) && !words.length) continue;
    if (words.length >= 2 || mayBeValues.has(operand) || !SUBCOMMAND.test(operand.shape)) break;
    words.push(operand.shape);
  }
  return words;
}

function presetsFor(step: RunStep): Addition[] {
  const { program, invocation } = step;
  const operands = invocation.operands.map(({ shape }) => shape);
  const [first = "", second = ""] = [...invocation.subcommand, ...operands];
  if (step.imports)
    return [preset("oneLiners"), preset("oneLiners", { [program === "python" ? "imports" : "modules"]: step.imports })];
  if (program === "json.tool") return [preset("oneLiners")];
  if (program === "mkdir" || program === "mktemp") return [preset("makeDirectories")];
  if (fileOperations.parameters.programs.choices?.includes(program))
    return [preset("fileOperations", { programs: [program] })];
  if (program === "docker" || program === "kubectl" || program === "docker-compose") return [preset("containerReads")];
  if (program === "curl")
    return [
      preset("curl", { domains: operands.flatMap((url) => /^https?:\/\/([\w.-]+)/.exec(url)?.[1] ?? []).slice(0, 1) }),
    ];
  if (program === "git")
    return [
      preset("lookAround"),
      first === "push"
        ? preset("gitPush", { remotes: NAME.test(second) ? [second] : [] })
        : preset("gitWrite", { operations: [first] }),
    ];
  if (program === "gh") {
    const repo = /^\/?repos\/([\w.-]+\/[\w.-]+)/.exec(second)?.[1];
    return [
      preset("ghReads"),
      preset("ghApi", { repos: repo ? [repo] : [] }),
      preset("ghApi", { repos: repo ? [repo] : [], comments: true }),
      preset("ghPullRequests", { operations: [second] }),
    ];
  }
  const toolchain = TOOLCHAINS.find(([programs]) => programs.test(program))?.[1];
  const found = toolchain ? [preset(toolchain), preset(toolchain, { write: true })] : [];
  if ([first, second].some((each) => /^(?:install|ci|sync|fetch)$/.test(each))) found.push(preset("dependencies"));
  if (/^(?:install|add)$/.test(first) && operands.length) {
    return [
      ...found,
      preset("packageInstalls", {
        packages: operands.filter((each) => each !== first).map((each) => each.replace(/(?<=.)[@=<>~[].*/s, "")),
      }),
    ];
  }
  const script = first === "run" ? second : first;
  const runsScript =
    /^(?:npm|pnpm|yarn|bun)$/.test(program) &&
    NAME.test(script) &&
    !step.script &&
    !NEVER_AS_SUBCOMMAND.test(script.replace(/.*:/, ""));
  return runsScript ? [...found, preset("packageScripts", { scripts: [script] })] : found;
}

function commandsFor(step: RunStep, { machine }: Config): string[][] {
  const { program, origin, script, invocation } = step;
  if (NEVER_BY_NAME.has(program) || step.remote || step.opaque) return [];
  const words = leadingWords(step);
  if (words.some((each) => NEVER_AS_SUBCOMMAND.test(each))) return [];
  if (script) {
    const path = below(machine.projectRoot, script);
    if (!path || !/^[\w./@-]+$/.test(path)) return [];
    return [origin === "project" ? [`./${path}`, ...words.slice(0, 1)] : [program, path]];
  }
  if (!NAME.test(program) || invocation.restRole) return [];
  // What follows the first subcommand is a second one only for programs that are built that way.
  const depth =
    /^(?:gh|glab|docker|podman|mise)$/.test(program) ||
    /^(?:run|mod|tool|pip|compose|workspaces?)$/.test(words[0] ?? "")
      ? 2
      : 1;
  const [flag, next] = invocation.args.map(({ shape }) => shape);
  if (
    !invocation.facts &&
    /^--[a-z-]+$/.test(flag ?? "") &&
    SUBCOMMAND.test(next ?? "") &&
    !NEVER_AS_SUBCOMMAND.test(next ?? "")
  )
    return [[program, flag ?? "", next ?? ""]];
  const isBare =
    !words.length &&
    (has(invocation, "--help --version") ||
      invocation.operands.some(({ shape }) => hasGap(shape) || SUBCOMMAND.test(shape)));
  return isBare ? [] : [[program, ...words.slice(0, depth)]];
}

function readingIn(directory: string, { machine }: Config): Addition[] {
  const parts = below(machine.home, directory)?.split("/").slice(0, 3) ?? [];
  // The home itself, and what lies directly in it, hold too much.
  return parts.length > 1 && parts.every((part) => /^[\w.@ -]+$/.test(part)) && !parts[0]?.startsWith(".")
    ? [preset("readDirectories", { paths: [`~/${parts.join("/")}`] })]
    : [];
}

function presetsForFile({ access, location, path, counts, remote }: FileStep, config: Config): Addition[] {
  if (counts || remote) return [];
  if (access === "list") return [preset("lookAround")];
  if (access === "create") return [preset("makeDirectories")];
  if (location === "temp" && (access === "write" || access === "overwrite")) return [preset("tempWrites")];
  return access === "read"
    ? readingIn(config.machine.disk.entry(path)?.kind === "directory" ? path : parentOf(path), config)
    : [];
}

function candidatesFor(step: Step, config: Config): Addition[] {
  if (step.kind === "file") return presetsForFile(step, config);
  if (step.kind !== "run") return [];
  const isValid = (addition: Addition): boolean =>
    addition.kind !== "preset" ||
    Object.entries(addition.options).every(([key, value]) => {
      const { choices } = presetNamed(addition.name)?.parameters[key] ?? {};
      return (
        !Array.isArray(value) ||
        value.every((each) => (choices ? choices.includes(each) : /^[\w@][\w@./:-]*$/.test(each)))
      );
    });
  const commands = commandsFor(step, config).filter((words) => !tooWide(words));
  const elsewhere = step.program === "git" && step.directory === "home" ? readingIn(step.cwd, config) : [];
  return [
    ...presetsFor(step).filter(isValid),
    ...elsewhere,
    ...commands.map((words): Addition => ({ kind: "command", words })),
  ];
}

/** The same config, with these additions for the steps that no rule matches. */
export function withAdditions(config: Config, additions: readonly Addition[]): Config {
  const ordered = [...config.policy.ordered, new Layer("suggestion", additions.flatMap(rulesOf))];
  return { ...config, policy: { ...config.policy, ordered } };
}

function unapproved({ findings }: Verdict): Finding[] {
  return findings.filter(({ action }) => action !== "allow");
}

/** The additions that together would approve a call that now passes. None, if no few would. */
export function suggestFor(call: Call, verdict: Verdict, config: Config, most = 3): Addition[] {
  const additions: Addition[] = [];
  let left = unapproved(verdict);
  if (left.length > MAX_UNAPPROVED) return [];
  // A rule that stops or passes a step was written so that the user is asked.
  if (config.policy.problems.length || left.some(({ rule }) => rule !== undefined && rule !== "unmatched")) return [];
  while (left[0] && additions.length < most) {
    const count = left.length;
    const helpful = candidatesFor(left[0].step, config).find((candidate) => {
      const line = commandLineFor(candidate);
      if (redact(line) !== line) return false;
      const after = unapproved(evaluate(call, withAdditions(config, [...additions, candidate])));
      if (after.length < count) left = after;
      return after.length < count;
    });
    if (!helpful) return [];
    additions.push(helpful);
  }
  return left.length ? [] : additions;
}
