import type { Match } from "../../src/engine/rule.ts";
import { type Configurable, configurable } from "../configurable.ts";
import { approvals, type Preset, type PresetRule } from "../preset.ts";
import { restrained, riskyArguments, riskyNames, scriptRun, type ToolchainOptions, taskNames } from "./tasks.ts";

interface Tools {
  readonly checks: readonly Match[];
  readonly rewriters?: readonly Match[];
  readonly watchers?: readonly Match[];
  /** Where its programs may be installed. */
  readonly origin?: Match["origin"];
  readonly examples: PresetRule["examples"];
}

const PARAMETERS = {
  write: { option: "allow-write", summary: "also formatters, fixers and snapshot updates", isFlag: true },
  watch: { option: "allow-watch", summary: "also watchers and development servers", isFlag: true },
};

function toolchain(
  exportName: string,
  summary: string,
  describe: (options: ToolchainOptions) => Tools,
): Configurable<ToolchainOptions> {
  return configurable<ToolchainOptions>({ exportName, summary, parameters: PARAMETERS }, (options): Preset => {
    const { checks, rewriters = [], watchers = [], origin = "system", examples } = describe(options);
    const tools = [...checks, ...(options.write ? rewriters : []), ...(options.watch ? watchers : [])];
    const program = [...new Set(tools.flatMap((each) => each.program ?? []))].join("|");
    const output: Match[] = [
      { program, access: "write", location: "temp" },
      {
        program,
        access: "write",
        location: "project",
        file_path: [
          "./**/{bin,dist,build,out,target,coverage,reports}/**",
          "**/{*.out,*.prof,*.test,junit*.xml,cover*.*}",
        ],
      },
    ];
    output.push({ program, access: "write", location: "project", isNew: true, not: { file_path: "**/*.*" } });
    const match = [
      ...tools.map((each) => restrained({ origin, ...each }, options)),
      ...output.map((each) => ({ origin, ...each })),
    ];
    return approvals(
      "toolchains",
      [{ name: `${exportName}-toolchain`, match, reason: "It builds or checks the project.", examples }],
      { runsProjectCode: true },
    );
  });
}

export const node = toolchain("node", "npm, pnpm, yarn, bun, deno and the usual local binaries", (options) => ({
  origin: ["system", "npm"],
  checks: [
    scriptRun("run ", taskNames(options), options, riskyNames(options)),
    scriptRun("", taskNames(options), options, riskyNames(options)),
    { ...scriptRun("", "test", options), program: "npm" },
    {
      program: "npm|pnpm|yarn|bun",
      subcommand: ["ls|list|why|explain|outdated|root|prefix|view|info|ping", "pm ls", "workspaces list|info"],
    },
    { program: "npm|pnpm|yarn|bun", subcommand: "run|audit", maxArgs: 0 },
    {
      program: "npm|pnpm|yarn",
      subcommand: "config|pkg get",
      maxArgs: 1,
      not: [{ args: "*{auth,token,password,Auth,Token}*" }, { maxArgs: 0 }],
    },
    { program: "deno", subcommand: "test|check|lint|info|bench" },
    { program: "deno", subcommand: "fmt", option: "--check" },
    {
      program: "deno",
      subcommand: `task ${taskNames(options)}`,
      not: { subcommand: `task ${riskyNames(options).join("|")}` },
    },
    { program: "node|tsx", option: "--test|--check", not: { option: "--eval" } },
    {
      program:
        "tsc|tsgo|vue-tsc|jest|mocha|ava|eslint|oxlint|stylelint|markdownlint|markdownlint-cli2|knip|svelte-check|prettier",
    },
    { program: "vitest", subcommand: "run|list" },
    { program: "vitest", option: "--run" },
    { program: "playwright", subcommand: "test", not: { option: "--debug|--headed" } },
    { program: "biome", subcommand: "check|lint|ci|format" },
    { program: "vite|next|nuxt|astro|nest|ng", subcommand: "build|lint|check|typecheck" },
    { program: "webpack|rollup|esbuild|tsup", not: { subcommand: "serve|server|s|watch|w|init" } },
    {
      program: "turbo|lerna",
      args: ["run", ...taskNames(options).split("|")],
      not: [{ args: riskyNames(options) }, { maxArgs: 0 }],
    },
  ],
  rewriters: [{ program: "deno", subcommand: "fmt" }],
  watchers: [
    { program: "vitest|vite|nodemon" },
    { program: "next|nuxt|astro|webpack|ng|nest", subcommand: "dev|start|preview|serve" },
    { program: "npm", subcommand: "start" },
  ],
  examples: {
    match: [
      "npm test",
      "pnpm --filter api run build",
      "npx tsc --noEmit",
      "yarn vitest run",
      "node_modules/.bin/eslint src",
    ],
    noMatch: [
      "npm run release",
      "npm run lint -- --fix",
      "npx vitest",
      "npx prettier -w .",
      "npx jest --config /tmp/jest.js",
      "bun test --watch",
    ],
  },
}));

export const python = toolchain(
  "python",
  "pytest, linters and type checkers, also in a venv, uv or poetry",
  (options) => ({
    origin: ["system", "python"],
    checks: [
      {
        program: "pytest|py.test|unittest|mypy|pyright|pylint|flake8|pyflakes|pycodestyle|bandit|py_compile|compileall",
      },
      {
        program: "tox|nox",
        not: [
          { args: riskyNames(options) },
          { option: `-*=${riskyNames(options).join("|")}` },
          { subcommand: "exec|e" },
        ],
      },
      { program: "ruff|ty", subcommand: "check" },
      { program: "ruff|black|isort", option: "--check|--check-only|--diff" },
      { program: "coverage", subcommand: "report" },
      { program: "pip|poetry", subcommand: "list|show|freeze|check" },
      { program: "uv", subcommand: ["pip list|show|freeze|check|tree", "tree"] },
      { program: "source|.", script: "./**/{.venv,venv,env}/bin/activate" },
    ],
    rewriters: [{ program: "ruff", subcommand: "format" }, { program: "black|isort" }],
    watchers: [{ program: "uvicorn|ptw" }, { program: "flask", subcommand: "run" }],
    examples: {
      match: ["pytest -x", "python3 -m pytest", "uv run mypy src", ".venv/bin/ruff check .", "black --check ."],
      noMatch: ["ruff check --fix .", "black .", "pytest --basetemp src", "uv run --with x pytest"],
    },
  }),
);

export const rust = toolchain("rust", "cargo", () => ({
  checks: [
    {
      program: "cargo",
      subcommand: [
        "build|test|check|clippy|doc|bench|tree|metadata|version|verify-project|locate-project|pkgid|search",
        "nextest run|list",
      ],
    },
    { program: "cargo", subcommand: "fmt", option: "--check" },
    { program: "cargo", subcommand: "fmt", args: "--check", not: { maxArgs: 0 } },
    { program: "rustfmt", option: "--check" },
  ],
  rewriters: [{ program: "cargo", subcommand: "fmt|fix" }, { program: "rustfmt" }],
  examples: {
    match: ["cargo test --workspace", "cargo clippy -- -D warnings", "cargo fmt -- --check"],
    noMatch: ["cargo fmt", "cargo clippy --fix", "cargo install ripgrep", "cargo --config x test"],
  },
}));

export const go = toolchain("go", "go, gofmt and linters", () => ({
  checks: [
    {
      program: "go",
      subcommand: ["build|test|vet|list|doc|version", "mod graph|verify|why|download", "tool cover"],
      not: { option: "--ldflags=*extld*|-fix" },
    },
    { program: "go", subcommand: "env", onlyOptions: "-json" },
    { program: "gofmt|goimports|gofumpt|staticcheck|govulncheck" },
    { program: "golangci-lint", subcommand: "run|version|linters|help" },
  ],
  rewriters: [{ program: "go", subcommand: ["fmt", "mod tidy"] }],
  examples: {
    match: ["go test ./... -run TestX", "go build -o /dev/null ./cmd/app", "gofmt -l ."],
    noMatch: ["go test -exec ./x ./...", "go env -w GOFLAGS=-x", "gofmt -w .", "go fmt ./...", "go run ."],
  },
}));

export const make = toolchain("make", "routine targets of make, just, task and mise", (options) => {
  const targets = {
    args: [...taskNames(options).split("|"), "all", "help", "{1,2,4,6,8,12,16}"],
    not: { args: [...riskyNames(options), "*=*"] },
  };
  return {
    checks: [
      { program: "make|gmake", ...targets },
      { program: "just|task", ...targets, not: [targets.not, { maxArgs: 0 }, { option: "--command" }] },
      { program: "just|task", option: "--list|--summary", maxArgs: 0 },
      {
        program: "mise",
        subcommand: `run ${taskNames(options)}`,
        onlyOptions: "",
        not: [{ subcommand: `run ${riskyNames(options).join("|")}` }, { args: [":::", ...riskyArguments(options)] }],
      },
      { program: "cmake", option: "--build", not: { option: "--target|-t" } },
      { program: "ctest", not: { option: "-S|--script|--build-and-test" } },
    ],
    examples: {
      match: ["make test", "make -j4 build lint", "just check"],
      noMatch: ["make deploy", "make test SHELL=./x", "make -f /tmp/x test"],
    },
  };
});

export const jvm = toolchain("jvm", "Maven and Gradle, and their wrappers", () => ({
  origin: ["system", "project"],
  checks: [
    {
      program: "mvn|mvnw",
      args: "{clean,validate,compile,test-compile,test,package,verify,dependency:tree,checkstyle:check,spotless:check}",
    },
    {
      program: "gradle|gradlew",
      args: "{,*:}{clean,build,assemble*,compile*,classes,jar,test,test*,*Test,check,*Check,lint,lintDebug,detekt,tasks,projects,dependencies,help}",
      not: { args: "*{publish,deploy,install,upload,Publish,Deploy}*" },
    },
  ].flatMap(({ program, ...match }) =>
    program
      .split("|")
      .map((each) => ({ program: each, origin: each.endsWith("w") ? "project" : "system", ...match }) as Match),
  ),
  rewriters: [
    { program: "gradle|gradlew", args: "{,*:}{spotlessApply,ktlintFormat}" },
    { program: "mvn|mvnw", args: "spotless:apply" },
  ],
  watchers: [
    { program: "gradle|gradlew", args: "{,*:}bootRun" },
    { program: "mvn|mvnw", args: "spring-boot:run" },
  ],
  examples: {
    match: ["mvn -q clean test", "./gradlew :app:test --tests FooTest"],
    noMatch: ["mvn install", "./gradlew bootRun", "./mvn test"],
  },
}));

export const dotnet = toolchain("dotnet", "the dotnet command", () => ({
  checks: [
    { program: "dotnet", subcommand: "build|test|restore|list" },
    { program: "dotnet", subcommand: "format", option: "--verify-no-changes" },
    { program: "dotnet", option: "--info|--list-sdks", maxArgs: 0 },
  ],
  rewriters: [{ program: "dotnet", subcommand: "format" }],
  watchers: [{ program: "dotnet", subcommand: "watch" }],
  examples: { match: ["dotnet test --no-build"], noMatch: ["dotnet format", "dotnet run"] },
}));

export const ruby = toolchain("ruby", "RSpec, RuboCop, and the tests of rake and Rails", () => ({
  origin: ["system", "ruby"],
  checks: [
    { program: "rspec|rubocop|standardrb" },
    { program: "rspec|rubocop", script: "bin/*", origin: "project" },
    {
      program: "rake",
      args: "{test,spec,rubocop,test:*,spec:*}",
      origin: ["system", "ruby", "project"],
      not: { maxArgs: 0 },
    },
    { program: "rails", subcommand: "test|test:*|routes", origin: ["system", "ruby", "project"] },
    { program: "bundle", subcommand: "check|list|outdated|info" },
  ],
  watchers: [{ program: "rails", subcommand: "server|s", origin: ["system", "ruby", "project"] }],
  examples: { match: ["bundle exec rspec spec/models", "bin/rails test"], noMatch: ["rubocop -A", "rake db:migrate"] },
}));

export const toolchains = configurable<ToolchainOptions>(
  {
    exportName: "toolchains",
    summary: "builds, tests, linters and type checks of every language",
    parameters: PARAMETERS,
  },
  (options) => [node, python, rust, go, make, jvm, dotnet, ruby].flatMap((preset) => preset(options)),
);
