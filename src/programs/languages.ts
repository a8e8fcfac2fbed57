import { posix } from "node:path";
import { type Effect, file, type Place } from "../languages/effect.ts";
import { word } from "../text/word.ts";
import { has, type Invocation } from "./invocation.ts";
import type { Program, Programs } from "./program.ts";

/** Runs the command among the project's own packages. */
function runner(options = "", runsIn: Place = "python"): Program {
  return { options, operands: "command", transparent: true, runsIn };
}

/** A framework's own command line, started through its interpreter. */
function frameworkScript({ rest: [script, ...args], restRole }: Invocation): Effect[] {
  const name = posix.basename(script?.shape ?? "");
  const isFramework = restRole === "script" && /^(?:manage\.py|artisan|console|rails|rake)$/.test(name);
  return isFramework ? [{ kind: "run", words: [word(name), ...args], place: "project" }] : [];
}

/** With `-i`, perl and ruby rewrite the files that follow their code. With `-n` or `-p` they print them. */
function editedFiles(invocation: Invocation): Effect[] {
  const access = has(invocation, "-i") ? "write" : "read";
  return [...invocation.operands.map((path) => file(access, path)), ...frameworkScript(invocation)];
}

const lineEditor: Program = {
  language: "perl or ruby",
  options: "-e -E <code>, -i [text], -I <text>, -M -r <text>, -F [text], -0 [text]",
  operands: "script",
  when: { "-e": { operands: "text..." } },
  effects: editedFiles,
};

const UV_RUN = `--with <opaque>, --with-requirements <opaque>, --from <opaque>, -p --python <text>, --project <chdir>, --package <text>, --extra <text>,
  --group <text>, --env-file <opaque>, --all-extras, --all-groups, --dev, --frozen, --locked, --no-sync, --offline, -m --module`;

export const languagePrograms: Programs = {
  "python pypy py": {
    language: "python",
    options: "-c <code>, -m <command>, -W <text>, -X <text>, -u, -B, -I, -E, -s, -S, -O, -V --version",
    operands: "script",
    runsIn: "python",
    when: { "-m": { transparent: true }, "-c": { operands: "text..." } },
    effects: frameworkScript,
  },
  uv: {
    options: "--directory <chdir>, -q --quiet, --dry-run",
    subcommands: { run: runner(UV_RUN), tool: { subcommands: { run: { ...runner(UV_RUN), transparent: false } } } },
  },
  uvx: { ...runner(UV_RUN), transparent: false },
  pipx: { subcommands: { run: { ...runner("--spec <text>"), transparent: false } } },
  "poetry pipenv pdm hatch rye pixi": {
    options: "-C --directory <chdir>, -q --quiet, --dry-run",
    subcommands: { run: runner() },
  },
  "conda mamba micromamba": {
    subcommands: { run: { options: "-n --name <text>, -p --prefix <text>", operands: "command", runsIn: "python" } },
  },
  "perl ruby": lineEditor,
  "bundle bundler": { subcommands: { "exec|e": runner("", "ruby") } },
  php: {
    language: "other",
    options: "-r <code>, -d <text>, -c <text>, -S <text>",
    operands: "script",
    effects: frameworkScript,
  },
  "lua luajit Rscript osascript tclsh": { language: "other", options: "-e <code>", operands: "script" },
  "pwsh powershell": {
    language: "other",
    syntax: "single-dash",
    options: "-c -Command -command <code>, -File -f <script>",
  },
  "json.tool": { options: "--indent <text>", operands: "read overwrite" },
};
