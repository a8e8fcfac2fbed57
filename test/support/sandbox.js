// A throw-away home with one git project in it. Commands under test only ever reach nyolo as data.
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { starterConfig } from "../../src/authoring/starter.ts";
import * as library from "../../src/index.ts";

export const REPOSITORY = resolve(import.meta.dir, "../..");
export const BINARY = join(REPOSITORY, "dist/nyolo");

const INSTALLED_TOOLS =
  "astro biome eslint jest markdownlint next playwright prettier rimraf tsc tsup tsx turbo vite vitest".split(" ");

const PROJECT_FILES = {
  "src/index.ts": "export {};\n",
  "test/index.test.ts": "export {};\n",
  "README.md": "# app\n",
  "package.json": JSON.stringify({ name: "app", scripts: { test: "vitest run", build: "tsc", lint: "eslint ." } }),
  ".gitignore": "dist\nbuild\ncoverage\nnode_modules\n.env\n",
  ".env": "TOKEN=example\n",
  ".env.example": "TOKEN=\n",
  "dist/index.js": "",
  "build/index.js": "",
  "node_modules/left/index.js": "",
  ...Object.fromEntries(INSTALLED_TOOLS.map((name) => [`node_modules/.bin/${name}`, ""])),
};

const UNCOMMITTED = "export const uncommitted = true;\n";

// Guards take the system's temp directories for scratch space, so the sandboxes lie elsewhere.
const base = realpathSync(mkdtempSync(join(homedir(), ".nyolo-test-")));

export const GLOBAL_CONFIG = "~/.claude/nyolo.config.js";
export const INSTALLED = "~/.local/share/nyolo/bin/nyolo";
export const AUDIT_LOG = "~/.local/state/nyolo/audit.jsonl";

/** The text of a config. It can use every preset. */
export function configOf(rules, more = "") {
  const used = Object.keys(library).filter((name) => rules.includes(`...${name}`));
  return `${used.length ? `import { ${used.join(", ")} } from "nyolo";\n` : ""}export default [${rules}];\n${more}`;
}

export function removeSandboxes() {
  rmSync(base, { recursive: true, force: true });
}

export class Sandbox {
  /** `src/index.ts` has an uncommitted change. Paths in `files` start in the project, or with `~/` in the home. */
  constructor(files = {}, homeName = "home") {
    this.home = join(mkdtempSync(join(base, "s")), homeName);
    this.project = join(this.home, "app");
    this.env = { PATH: process.env.PATH, HOME: this.home, USERPROFILE: this.home };
    this.write(PROJECT_FILES);
    this.git("init", "-q", "-b", "main");
    this.commit();
    this.write({ "src/index.ts": UNCOMMITTED, ...files });
  }

  /** For a case that brings `committed` and uncommitted `files`, `git` commands or `links`. */
  static for({ committed = {}, git = [], files = {}, links = {} }) {
    const sandbox = new Sandbox({ "src/index.ts": PROJECT_FILES["src/index.ts"], ...committed });
    sandbox.git("add", "-f", "--", "README.md", ...Object.keys(committed));
    sandbox.git("commit", "-q", "--allow-empty", "-m", "More");
    for (const args of git) sandbox.git(...args);
    return sandbox.write({ "src/index.ts": UNCOMMITTED, ...files }).link(links);
  }

  path(name) {
    return name.startsWith("~/") ? join(this.home, name.slice(2)) : resolve(this.project, name);
  }

  write(files) {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(this.path(name)), { recursive: true });
      writeFileSync(
        this.path(name),
        typeof text === "string" || text instanceof Uint8Array ? text : JSON.stringify(text, null, 2),
      );
    }
    return this;
  }

  link(links) {
    for (const [name, target] of Object.entries(links)) symlinkSync(this.path(target), this.path(name));
    return this;
  }

  read(name) {
    return readFileSync(this.path(name), "utf8");
  }

  json(name) {
    return JSON.parse(this.read(name));
  }

  spawn(command, { input = "", cwd = ".", env = {} } = {}) {
    const { exitCode, stdout, stderr } = Bun.spawnSync(command, {
      cwd: this.path(cwd),
      env: { ...this.env, ...env },
      stdin: Buffer.from(input),
    });
    return { status: exitCode, stdout: stdout.toString(), stderr: stderr.toString() };
  }

  git(...args) {
    const { status, stdout, stderr } = this.spawn([
      "git",
      "-c",
      "user.name=dev",
      "-c",
      "user.email=dev@example.com",
      ...args,
    ]);
    if (status !== 0) throw new Error(`git ${args.join(" ")}: ${stderr}`);
    return stdout;
  }

  commit(message = "Work") {
    this.git("add", "-A");
    this.git("commit", "-q", "-m", message);
  }

  /** Writes the starter config, as `init` does, without installing anything. */
  withStarter() {
    return this.write({ [GLOBAL_CONFIG]: starterConfig(true, false) });
  }

  trusted() {
    const { status, stderr } = this.nyolo("trust", "--yes");
    if (status !== 0) throw new Error(stderr);
    return this;
  }

  nyolo(...args) {
    return this.spawn([BINARY, ...args]);
  }

  /** `--json` output. */
  data(...args) {
    return JSON.parse(this.nyolo(...args, "--json").stdout);
  }

  /** A function that judges a command line, or `{ tool, input }`, through the library. */
  async judge(options = {}) {
    const config = await library.loadConfig({ cwd: this.project, env: this.env, ...options });
    return (call) =>
      library.evaluate(typeof call === "string" ? { tool: "Bash", input: { command: call } } : call, config);
  }

  /** A command line, or `{ tool, input }`, as a Claude Code event. */
  event(call, fields = {}) {
    const { tool = "Bash", input = { command: call } } = typeof call === "string" ? {} : call;
    return {
      session_id: "session",
      transcript_path: "",
      cwd: this.project,
      permission_mode: "default",
      hook_event_name: "PreToolUse",
      tool_name: tool,
      tool_input: input,
      ...fields,
    };
  }

  /** Sends an event to the compiled hook. `answer` is what it printed. */
  send(event, { command = [BINARY], args = [], ...options } = {}) {
    const result = this.spawn([...command, ...args], { input: JSON.stringify(event), ...options });
    return { ...result, answer: result.stdout ? JSON.parse(result.stdout) : undefined };
  }

  hook(call, { fields, env, ...options } = {}) {
    const result = this.send(this.event(call, fields), {
      env: { CLAUDE_PROJECT_DIR: this.project, ...env },
      ...options,
    });
    const { permissionDecision = "pass", permissionDecisionReason = "" } = result.answer?.hookSpecificOutput ?? {};
    return {
      ...result,
      decision: result.status === 0 ? permissionDecision : `exit ${result.status}`,
      reason: permissionDecisionReason,
    };
  }
}
