import { describe, expect, test } from "bun:test";
import { Sandbox } from "./support/sandbox.js";

// In these files `BAD` is a command that a guard stops. `pass` is for what was not all read.

const workspaces = (scripts, root = {}) => ({
  "package.json": { name: "app", workspaces: ["packages/**"], scripts: root },
  "packages/group/api/package.json": { name: "api", scripts },
});
const calling = (test) => ({ "package.json": { scripts: { test, inner: "BAD" } } });
const make = (text, more) => ({ Makefile: text.replaceAll("⇥", "\t"), ...more });
const taskfile = (text, more) => ({ "Taskfile.yml": `version: "3"\n${text}`, ...more });

const RUNNERS = {
  make: [
    ["allow", "make test V=1", make("test:\n⇥true")],
    ["ask", "make test", make("include mk/*.mk", { "mk/a.mk": "test:\n\tBAD" })],
    ["ask", "make test", make("-include $(wildcard mk/*.mk)", { "mk/a.mk": "test: ; BAD" })],
    ["pass", "make test", make("include missing.mk\ntest:\n⇥true")],
    ["allow", "make test", make("-include missing.mk\ntest:\n⇥true")],
    ["pass", "make test", make("include $(shell ./find-rules)\ntest:\n⇥true")],
    ["ask", "make test", make("ifeq ($(shell uname),Darwin)\nC = BAD\nelse\nC = true\nendif\ntest:\n⇥$(C)")],
    [
      "ask",
      "make test",
      make("ifeq ($(shell a),1)\nC = true\nelse ifneq ($(shell b),2)\nC = BAD\nendif\ntest:\n⇥$(C)"),
    ],
    ["allow", "make test", make("ifdef RELEASING\nC = BAD\nendif\ntest:\n⇥$(C) true")],
    ["ask", "CI=1 make test", make("ifdef CI\nC = BAD\nendif\ntest:\n⇥$(C)")],
    ["ask", "make test", make("C = true\ntest: C = BAD\ntest: step\nstep:\n⇥$(C)")],
    ["ask", "make test", make("export C = BAD\ntest:\n⇥$$C")],
    ["ask", "make test", make("define rule\n$(1):\n⇥BAD\nendef\n$(foreach name,test,$(eval $(call rule,$(name))))")],
    ["ask", "make test-a", make("test-a: README.md\ntest-%:\n⇥BAD")],
    ["ask", "make build", make("build: $(patsubst %.md,%.html,$(wildcard *.md))\n%.html: %.md\n⇥BAD")],
    ["ask", "make lint", make(".DEFAULT:\n⇥BAD")],
    ["ask", "make -n test", make("test:\n⇥+BAD")],
    ["allow", "make -n test", make("test:\n⇥BAD")],
    ["ask", "make test", make("test:\n⇥$(MAKE) -C src", { "src/Makefile": "library:\n\tBAD" })],
    ["pass", "make test", make("test:\n⇥$(shell cat command)")],
    ["pass", "make test", make("test:\n⇥echo $(guile 1)")],
    ["pass", "make test", make("SHELL = python3\ntest:\n⇥print(1)")],
    ["pass", "make test", make(`test:\n⇥true\n${"# padding\n".repeat(110_000)}`)],
    ["pass", "make", make("ship:\n⇥./ship.py")],
    [
      "allow",
      "make",
      make("GO ?= go\nVERSION := $(shell git describe)\nall:\n⇥$(Q)$(GO) build -ldflags '-X a=$(VERSION)'"),
    ],
    [
      "allow",
      "make test",
      make("PYTHON := $(shell which python3)\nifndef PYTHON\n$(error none)\nendif\ntest:\n⇥$(PYTHON) -m pytest"),
    ],
    ["ask", "make test", { Makefile: "\uFEFFtest:\r\n\tBAD\r\n" }],
  ],
  just: [
    ["allow", "just api test", { justfile: "mod api", "api/mod.just": "test:\n  true" }],
    ["pass", "just api deploy", { justfile: "mod api", "api/mod.just": "deploy:\n  true" }],
    ["allow", "just", { justfile: "default:\n  just --list" }],
    ["pass", "just", { justfile: "deploy:\n  true" }],
    ["pass", "just flags=x test", { justfile: "flags := ''\ntest:\n  true {{flags}}" }],
    ["ask", "just test", { JUSTFILE: "test:\n  BAD" }],
    ["ask", "just test", { justfile: "mod db\ntest: db::wipe", "db/mod.just": "wipe:\n  BAD" }],
    ["ask", "just test all", { justfile: "mod test", "test.just": "a:\n  true\nall:\n  BAD" }],
    ["ask", "just test", { justfile: "import 'more.just'\nalias test := other", "more.just": "other:\n\tBAD" }],
    ["ask", "just test", { justfile: "[windows]\ntest:\n  true\n[unix]\ntest:\n  BAD" }],
    ["ask", "just test", { justfile: "c := if os() == 'linux' {\n  'BAD'\n} else { 'true' }\ntest:\n  {{ c }}" }],
    ["ask", "just test", { justfile: "c := `BAD`\ntest:\n  true" }],
    ["ask", "just test", { justfile: "test: (run 'BAD')\nrun c:\n  #!/bin/sh\n  {{c}}" }],
    ["pass", "just test", { justfile: "test:\n  {{ read('command') }}" }],
    ["pass", "just test ship", { justfile: "test:\n  true\nship:\n  ./ship.py" }],
    ["ask", "just test --output src", { justfile: "test *args:\n  playwright test {{args}}" }],
    ["pass", "just test", { justfile: "set fallback\nother:\n  true" }],
    [
      "allow",
      "just test unit",
      {
        justfile: "set dotenv-load\nexport A := env('A', 'a')\n\n# Tests.\n@test name='':\n  pytest -k {{quote(name)}}",
      },
    ],
  ],
  Task: [
    ["ask", "task test", taskfile("tasks:\n  test:\n    deps: [setup]\n  setup: BAD")],
    ["ask", "task test", taskfile("vars: {C: BAD}\ntasks:\n  test:\n    cmds:\n      - defer: '{{.C}}'")],
    [
      "ask",
      "task test",
      taskfile("includes: {db: ./db}\ntasks:\n  test:\n    cmds: [{task: 'db:wipe'}]", {
        "db/Taskfile.yml": "tasks: {wipe: [BAD]}",
      }),
    ],
    ["ask", "task --list", taskfile("vars:\n  A: {sh: BAD}")],
    ["pass", "task test", taskfile("includes: {db: https://example.com/a.yml}\ntasks: {test: 'true'}")],
    ["pass", "task test", taskfile("tasks:\n  test: 'echo {{range .A}}a{{end}}'")],
    ["pass", "task test", taskfile("tasks: [")],
    ["allow", "task test", taskfile("tasks:\n  test: 'go test {{.CLI_ARGS | default \"./...\"}}'\n  other: BAD")],
  ],
  mise: [
    ["ask", "mise test", { "mise.toml": '[tasks.test]\nrun = "BAD"' }],
    ["allow", "mise test", { "mise.toml": '[tasks.test]\nrun = "true"' }],
    ["pass", "mise install", { "mise.toml": '[tasks.install]\nrun = "BAD"' }],
    ["allow", "mise exec -- npm test", {}],
    ["pass", "mise exec node@22 -- npm test", {}],
    ["ask", "mise run test", { "mise.toml": '[tasks.test]\ndepends = ["db:*"]\n[tasks]\n"db:wipe" = "BAD"' }],
    ["ask", "mise run test:unit", { "mise-tasks/test/unit.sh": "#!/bin/sh\nBAD" }],
    [
      "ask",
      "mise run test",
      { ".mise/tasks/test": '#!/bin/sh\n#MISE depends=["a"]\n', "~/.config/mise/config.toml": 'tasks.a = "BAD"' },
    ],
    ["pass", "mise run test -- -exec a", { "mise.toml": 'tasks.test = "go test"' }],
    ["allow", "mise run test -- -run A", { "mise.toml": 'tasks.test = "go test"\ntasks.other = "BAD"' }],
  ],
  deno: [
    ["ask", "deno task -r test", { "deno.json": { workspace: ["./a"] }, "a/deno.json": { tasks: { test: "BAD" } } }],
    [
      "ask",
      "deno task test",
      { "deno.jsonc": '{ // Tasks.\n"tasks": { "test": { "dependencies": ["a"] }, "a": "BAD", } }' },
    ],
    ["ask", "deno task test", { "deno.json": {}, "package.json": { scripts: { test: "BAD" } } }],
    ["allow", "deno task test", { "deno.json": { tasks: { test: "deno test", other: "BAD" } } }],
  ],
  "a task that a script calls": [
    ...[
      "node --run inner",
      "corepack pnpm inner",
      "c8 npm run inner",
      "cross-env-shell 'npm run inner'",
      "start-test inner 3000 true",
    ].map((line) => ["ask", "npm test", calling(line)]),
    ...[
      "pnpm run '/^in/'",
      "npm run $TARGET",
      "run-s $TARGET",
      "nx run-many -t inner",
      "make --unlisted",
      "deno task --cwd src other",
    ].map((line) => ["pass", "npm test", calling(line)]),
    ["pass", "npm test -- --bail", calling("true; (true) #")],
    ["pass", "npm test", calling(`for a in {1..999}; do ${"(".repeat(70)}true${" )".repeat(70)}; done`)],
    ["pass", 'cd "$DIRECTORY" && npm test', {}],
    ["pass", "npm test", calling('cd "$DIRECTORY" && npm run other')],
  ],
  "package scripts": [
    ["ask", "pnpm -r exec npm test", workspaces({ test: "BAD" })],
    ["ask", "npm exec -w api -- npm test", workspaces({ test: "BAD" })],
    ["ask", "npm rebuild", workspaces({ postinstall: "BAD" })],
    ["ask", "npm restart", workspaces({}, { prerestart: "BAD" })],
    ["allow", "yarn workspaces foreach -A run build", workspaces({ build: "tsc" })],
    ["allow", "turbo run test -- --run", workspaces({ test: "vitest" })],
    ["pass", "turbo run test -- --update", workspaces({ test: "vitest run" })],
    ["ask", "npm test --ws", workspaces({ test: "BAD" })],
    ["ask", "npm ci", workspaces({ postinstall: "BAD" })],
    ["ask", "npm version patch", { "package.json": { scripts: { postversion: "BAD" } } }],
    ["ask", "pnpm -F app test", workspaces({}, { test: "BAD" })],
    ["ask", "pnpm -r test", { "tools/package.json": { scripts: { test: "BAD" } } }],
    ["ask", "bun -F api build", workspaces({ build: "BAD" })],
    ["ask", "yarn test:api", workspaces({ "test:api": "BAD" })],
    [
      "ask",
      "turbo test",
      { ...workspaces({ test: "true", setup: "BAD" }), "turbo.json": { tasks: { test: { dependsOn: ["^setup"] } } } },
    ],
    ["ask", "npm test", { "package.json": { scripts: { test: "concurrently 'npm:a:*'", "a:b": "BAD" } } }],
    ["ask", "npm test", { "package.json": { scripts: { test: "$npm_package_config_c" }, config: { c: "BAD" } } }],
    ["pass", "npm test", { ".npmrc": "script-shell=./other" }],
    ["pass", "npm test", { "package.json": { scripts: { test: "$RUNNER" } } }],
    ["pass", "npm test", { "package.json": { scripts: { test: "make test" } }, Makefile: "include missing.mk" }],
    ["pass", "npm test", { "package.json": "{" }],
    ["pass", "npm test -- --prod", { "package.json": { scripts: { test: "node test.js" } } }],
    ["allow", "npm test -- a.test.js", { "package.json": { scripts: { test: "node test.js" } } }],
    ["allow", "npm test -- --coverage", { "package.json": { scripts: { test: "vitest --unlisted" } } }],
    [
      "deny",
      "OUT=dist npm run build && OUT=~ npm run build",
      { "package.json": { scripts: { build: 'rm -rf "$OUT"' } } },
    ],
  ],
  source: [
    ["deny", 'source paths.sh && rm -rf "$TARGET"', { "paths.sh": "TARGET=$HOME" }],
    ["deny", "TARGET=~; . ./clean.sh", { "clean.sh": 'rm -rf "$TARGET"' }],
    ["deny", "source up.sh; rm -rf app", { "up.sh": "cd .." }],
    ["pass", 'bash paths.sh; TARGET=dist; rm -rf "$TARGET"', { "paths.sh": "TARGET=$HOME" }],
    ["allow", "source .venv/bin/activate && pytest", { ".venv/bin/activate": 'export PATH="$PWD/.venv/bin:$PATH"' }],
  ],
};

describe.each(Object.entries(RUNNERS))("%s", (_, cases) => {
  test.each(cases.map(([verdict, command, files]) => [verdict, command, JSON.stringify(files).slice(0, 100), files]))(
    "%s: %s with %s",
    async (verdict, command, _shown, files) => {
      const sandbox = new Sandbox(JSON.parse(JSON.stringify(files).replaceAll("BAD", "git push -f"))).withStarter();
      expect((await sandbox.judge())(command).decision).toBe(verdict);
    },
  );
});
