import { type Effect, file } from "../../languages/effect.ts";
import type { Surroundings } from "../../languages/reader.ts";
import { nearestFile, shapesOf, taskFile, unfollowed } from "../../languages/tasks/files.ts";
import { purposeOf, purposeOfAll } from "../../languages/tasks/names.ts";
import { STAR, word } from "../../text/word.ts";
import { has, type Invocation, valuesOf } from "../invocation.ts";
import type { Program, Programs } from "../program.ts";
import { apps } from "./javascript/apps.ts";
import { tools } from "./javascript/tools.ts";

const scripts = (): typeof import("./npm/scripts.ts") => require("./npm/scripts.ts");

const denoFiles = (): typeof import("../../languages/tasks/deno.ts") => require("../../languages/tasks/deno.ts");

const EDITS: Program = { does: "edit" };
const SERVES: Program = { does: "serve" };
const PUBLISHES: Program = { does: "publish" };
const BUILDS: Program = { does: "check", variables: "NODE_ENV=production" };
const USUAL = "-h --help, --version";

/** Every task that is named must say what it is for. */
const byTaskNames: Program["does"] = ({ operands, dashesAt }) =>
  purposeOfAll(shapesOf(operands.slice(0, dashesAt)), (name) => purposeOf(name.replace(/.*#/, "")));

const node: Program = {
  language: "javascript",
  options: `-e --eval -p --print -pe <code>, -r --require --import --loader --preload <opaque>, --env-file <opaque>, --input-type <text>, -v --version, -h --help,
    -c --check, --test, --no-warnings, --enable-source-maps, --experimental-strip-types, --experimental-vm-modules, --max-old-space-size <number>,
    --test-name-pattern <text>, --test-skip-pattern <text>, --test-only, --test-concurrency <number>, --test-timeout <number>, --test-force-exit,
    --test-reporter <spec|tap|dot|junit|lcov>, --test-reporter-destination <stdout|stderr>, --experimental-test-coverage, --test-update-snapshots, --watch,
    --run <text>`,
  operands: "script",
  variables: `NODE_ENV=test|testing|development|dev NODE_NO_WARNINGS NODE_DEBUG
    NODE_OPTIONS=--max-old-space-size=*|--max_old_space_size=*|--no-warnings|--experimental-vm-modules|--enable-source-maps|--no-deprecation`,
  obeys: "TS_NODE* NODE_REPL*",
  when: {
    "--eval": { operands: "text..." },
    "--run": {
      does: (invocation) =>
        invocation.options.length > 1 ? undefined : purposeOfAll(shapesOf(valuesOf(invocation, "--run")), purposeOf),
      operands: "",
      runsTasks: true,
      effects: (invocation, surroundings) => scripts().scriptsLike(valuesOf(invocation, "--run"), surroundings),
    },
    "--test --check": {
      does: (invocation) => (has(invocation, "--eval --run") ? undefined : "check"),
      operands: "source...",
      when: { "--test-update-snapshots": EDITS, "--watch": SERVES },
    },
  },
};

const DENO = `-c --config <load>, -q --quiet, --no-check, --check [text], --no-lock, --frozen, --cached-only, --unstable, -A --allow-all, -R --allow-read [text],
  -W --allow-write [text], -N --allow-net [text], -E --allow-env [text], -S --allow-sys [text], --allow-run [text], --allow-ffi [text], --ignore [text]`;

/** A filter is taken to select every member. */
function denoTasks(invocation: Invocation, surroundings: Surroundings): Effect[] {
  const args = [word("deno"), ...invocation.operands.slice(0, 1), ...invocation.passed];
  const effects: Effect[] = has(invocation, "--cwd") ? [unfollowed("--cwd")] : [];
  const configFor = (directory: string): string | undefined =>
    nearestFile(["deno.json", "deno.jsonc", "package.json"], surroundings.at(directory));
  const nearest = configFor(surroundings.cwd);
  const directories =
    nearest && has(invocation, "--recursive --filter")
      ? denoFiles().denoMembers(nearest, surroundings, (effect) => effects.push(effect))
      : [surroundings.cwd];
  return [
    ...effects,
    ...directories.flatMap((each) => taskFile("deno tasks", configFor(each), { args }, surroundings)),
  ];
}

const deno: Program = {
  options: `-h --help, -V --version`,
  obeys: "DENO*",
  subcommands: {
    run: { language: "javascript", options: DENO, operands: "script" },
    eval: { language: "javascript", operands: "code" },
    "test bench check info": {
      does: "check",
      options: `${DENO}, --filter <text>, --parallel, --fail-fast [number], --doc, --no-run, --trace-leaks, --permit-no-files, --reporter <pretty|dot|junit|tap>,
        --coverage [clear], --junit-path <overwrite>, --json, --watch`,
      operands: "source...",
      afterDashes: { operands: "" },
      when: { "--watch": SERVES },
    },
    lint: {
      does: "check",
      options: `${DENO}, --json, --compact, --fix`,
      operands: "source...",
      when: { "--fix": EDITS },
    },
    fmt: { does: "edit", options: `${DENO}, --check`, operands: "source...", when: { "--check": { does: "check" } } },
    task: {
      does: ({ operands: [name] }) => (name ? purposeOf(name.shape) : "check"),
      options: "-q --quiet, --cwd <opaque>, -r --recursive, -f --filter <text>",
      operands: "text passed...",
      runsTasks: true,
      effects: denoTasks,
    },
    publish: { does: "publish", options: "--dry-run" },
  },
};

const vitestRun: Program = { does: "check", operands: "source..." };

/** `npm:build:*` is short for running the scripts that fit. */
function concurrentCommands({ operands }: Invocation, surroundings: Surroundings): Effect[] {
  return operands.flatMap((text) => {
    const script = /^(?:npm|pnpm|yarn|bun|node|deno):(.*)/s.exec(text.shape)?.[1];
    return script ? scripts().scriptsLike([word(script)], surroundings) : [{ kind: "code", language: "shell", text }];
  });
}

const turboRun: Program = {
  does: byTaskNames,
  operands: "text...",
  runsTasks: true,
  effects: (invocation, surroundings) => scripts().turboTasks(invocation, surroundings),
};

const BUNDLER = `-w --watch, -c --config <load>, --mode <text>, --minify, --sourcemap [text], --silent, ${USUAL}`;

/** JavaScript's runtimes, and the tools that come from its packages. */
export const programs: Programs = {
  "node nodejs tsx ts-node": node,
  deno,
  "tsc tsgo vue-tsc": {
    does: "check",
    options: `-w --watch, -p --project <load>, -b --build, -v --version, -h --help, --outFile <overwrite>, --outDir --declarationDir <write>, --noEmit, --pretty,
      --strict, --skipLibCheck, --incremental, --composite, -f --force, --verbose, --dry, -d --declaration, --declarationMap, --emitDeclarationOnly,
      --sourceMap, --allowJs, --checkJs, --esModuleInterop, --resolveJsonModule, --isolatedModules, --allowImportingTsExtensions, --noUnusedLocals,
      --noUnusedParameters, --noImplicitAny, --strictNullChecks, --noErrorTruncation, --listFiles, --listFilesOnly, --explainFiles, --showConfig,
      --traceResolution, --diagnostics, --extendedDiagnostics, --ignoreConfig, -t --target <text>, -m --module <text>, --moduleResolution <text>, --lib <text>,
      --jsx <text>, --types <text>, --rootDir <text>, --noUncheckedIndexedAccess, --exactOptionalPropertyTypes, --noImplicitReturns, --noImplicitOverride,
      --noImplicitThis, --noFallthroughCasesInSwitch, --noPropertyAccessFromIndexSignature, --strictFunctionTypes, --strictPropertyInitialization,
      --useUnknownInCatchVariables, --alwaysStrict, --verbatimModuleSyntax, --isolatedDeclarations, --erasableSyntaxOnly, --allowSyntheticDefaultImports,
      --forceConsistentCasingInFileNames, --experimentalDecorators, --emitDecoratorMetadata, --downlevelIteration, --noEmitOnError, --listEmittedFiles,
      --noCheck, --baseUrl <text>, --typeRoots <text>, --jsxImportSource <text>, --tsBuildInfoFile <overwrite>`,
    operands: "source...",
    when: { "--watch": SERVES },
  },
  jest: {
    does: "check",
    options: `-u --updateSnapshot, -t --testNamePattern <text>, -c --config <load>, --outputFile <overwrite>, --testPathPattern --testPathPatterns <text>,
      --testPathIgnorePatterns <text>, --runTestsByPath, --findRelatedTests, --selectProjects <text>, --coverage --collectCoverage [true|false], --no-coverage,
      --collectCoverageFrom <text>, --coverageReporters <text|text-summary|json|json-summary|lcov|html>, --coverageDirectory <clear>, -i --runInBand,
      -w --maxWorkers <text>, -b --bail [number], --ci, --verbose [true|false], --silent [true|false], --json, --no-cache, --colors, --no-colors --no-color, --listTests, --showConfig,
      --passWithNoTests, --detectOpenHandles, --forceExit, --logHeapUsage, --noStackTrace, -o --onlyChanged, -f --onlyFailures, --changedSince <text>,
      --testTimeout <number>, --shard <text>, --env <node|jsdom>, --watch [true|false], --watchAll [true|false], --no-watchman, ${USUAL}`,
    operands: "source...",
    when: { "--updateSnapshot": EDITS, "--watch=|true --watchAll=|true": SERVES },
  },
  vitest: {
    does: "serve",
    options: `--run, -u --update, -w --watch [true|false], --ui, -t --testNamePattern <text>, -c --config <load>, -r --root <chdir>, --dir <text>, --project <text>,
      --reporter <default|basic|verbose|dot|json|junit|tap|tap-flat|tree|github-actions>, --outputFile <overwrite>, --coverage --coverage.enabled [true|false], --no-coverage,
      --coverage.provider <v8|istanbul>, --coverage.reporter <text|text-summary|json|json-summary|lcov|html>, --coverage.include <text>,
      --coverage.reportsDirectory <clear>, --silent [text], --passWithNoTests, --bail <number>, --retry <number>, --testTimeout <number>, --hookTimeout <number>,
      --changed [text], --exclude <text>, --shard <text>, --pool <forks|threads|vmThreads|vmForks>, --maxWorkers <text>, --no-file-parallelism, --no-isolate,
      --environment <node|jsdom|happy-dom>, --globals, --typecheck, --no-color, --no-cache, --no-watch, --mode <test|development>,
      --hideSkippedTests, --sequence.shuffle, --sequence.concurrent, --sequence.seed <number>, --poolOptions.forks.singleFork [true|false],
      --poolOptions.threads.singleThread [true|false], --logHeapUsage, --disableConsoleIntercept, --printConsoleTrace, --maxConcurrency <number>, ${USUAL}`,
    operands: "source...",
    when: { "--run --no-watch --watch=false": { does: "check" }, "--update": EDITS, "--watch=|true --ui": SERVES },
    subcommands: { "run list": vitestRun, "watch dev": { ...vitestRun, does: "serve" }, init: {} },
  },
  mocha: {
    does: "check",
    options: `-g --grep <text>, -f --fgrep <text>, -i --invert, -b --bail, -t --timeout <text>, -R --reporter <spec|dot|min|json|tap|list>, --recursive, --exit,
      -p --parallel, -j --jobs <number>, --retries <number>, -r --require <load>, --config <load>, --extension <text>, --ignore --exclude <text>, --forbid-only,
      --full-trace, -c --color, -C --no-colors, -w --watch, ${USUAL}`,
    operands: "source...",
    when: { "--watch": SERVES },
  },
  ava: {
    does: "check",
    options: `-m --match <text>, -s --serial, -v --verbose, -t --tap, --fail-fast, -T --timeout <text>, -u --update-snapshots, -w --watch, ${USUAL}`,
    operands: "source...",
    when: { "--update-snapshots": EDITS, "--watch": SERVES },
  },
  playwright: {
    options: USUAL,
    subcommands: {
      test: {
        does: "check",
        options: `-c --config <load>, -g --grep <text>, --grep-invert <text>, --project <text>, --browser <text>, -j --workers <text>, --retries <number>,
          --timeout <number>, --global-timeout <number>, --max-failures <number>, -x, --repeat-each <number>, --shard <text>, --list, --quiet, --last-failed,
          --only-changed [text], --forbid-only, --fully-parallel, --no-deps, --headed, --pass-with-no-tests, --trace <text>, --reporter <list|line|dot|json|junit|github>,
          --output <clear>, -u --update-snapshots [text], --ui`,
        operands: "source...",
        when: { "--update-snapshots": EDITS, "--ui": SERVES },
      },
    },
  },
  eslint: {
    does: "check",
    options: `-c --config <load>, -o --output-file <overwrite>, -f --format <stylish|json|compact|unix|json-with-metadata|html>, --ext <text>, --quiet,
      --max-warnings <number>, --cache, --no-cache, --cache-strategy <text>, --rule <text>, --ignore-pattern <text>, --no-ignore, --no-warn-ignored, --color,
      --no-color, --no-eslintrc, --no-config-lookup, --no-inline-config, --report-unused-disable-directives, --no-error-on-unmatched-pattern,
      --print-config <text>, --debug, --fix, --fix-dry-run, --fix-type <text>, ${USUAL}`,
    operands: "source...",
    when: { "--fix": EDITS },
  },
  oxlint: {
    does: "check",
    options: `-c --config <load>, -A --allow <text>, -W --warn <text>, -D --deny <text>, -f --format <text>, --quiet, --deny-warnings, --max-warnings <number>,
      --ignore-pattern <text>, --type-aware, --fix, ${USUAL}`,
    operands: "source...",
    when: { "--fix": EDITS },
  },
  stylelint: {
    does: "check",
    options: `-c --config <load>, -o --output-file <overwrite>, -f --formatter <string|json|compact|verbose|unix>, -q --quiet, --max-warnings <number>, --cache,
      --allow-empty-input, --fix, ${USUAL}`,
    operands: "source...",
    when: { "--fix": EDITS },
  },
  "markdownlint markdownlint-cli2": {
    does: "check",
    options: `-c --config <load>, -o --output <overwrite>, -i --ignore <text>, -d --dot, -j --json, -q --quiet, --disable <text>, --enable <text>, -f --fix, ${USUAL}`,
    operands: "source...",
    when: { "--fix": EDITS },
  },
  biome: {
    options: USUAL,
    subcommands: {
      "check lint ci format": {
        does: "check",
        options: `--config-path <load>, --reporter <text>, --max-diagnostics <text>, --diagnostic-level <text>, --colors <text>, --verbose, --error-on-warnings,
          --no-errors-on-unmatched, --files-ignore-unknown <text>, --formatter-enabled <text>, --linter-enabled <text>, --staged, --changed, --since <text>,
          --only <text>, --skip <text>, --unsafe, --write --fix --apply --apply-unsafe`,
        operands: "source...",
        when: { "--write": EDITS },
      },
    },
  },
  prettier: {
    does: "check",
    options: `-w --write, -c --check, -l --list-different, --config <load>, --no-config, --ignore-path <load>, --parser <text>, --log-level <text>, --cache,
      -u --ignore-unknown, --no-error-on-unmatched-pattern, --no-color, --print-width <number>, --tab-width <number>, --single-quote, --no-semi,
      --trailing-comma <text>, --end-of-line <text>, --prose-wrap <text>, --stdin-filepath <text>, ${USUAL}`,
    operands: "read...",
    when: { "--write": EDITS },
  },
  knip: {
    does: "check",
    options: `-c --config <load>, --production, --strict, --dependencies, --exports, --files, --include <text>, --exclude <text>, -W --workspace <text>,
      --reporter <symbols|compact|json|markdown>, --no-progress, --no-exit-code, --fix, ${USUAL}`,
    operands: "",
    when: { "--fix": EDITS },
  },
  "svelte-check": {
    does: "check",
    options: `--tsconfig <load>, --output <text>, --threshold <text>, --fail-on-warnings, --watch, ${USUAL}`,
    operands: "",
    when: { "--watch": SERVES },
  },
  vite: {
    does: "serve",
    options: `${BUNDLER}, -m <text>, --base <text>, -l --logLevel <text>, --port <number>`,
    subcommands: {
      build: {
        ...BUILDS,
        options: "--outDir <clear>, --target <text>, --ssr [text], --emptyOutDir",
        operands: "",
        when: { "--watch": SERVES },
      },
      "dev serve preview": SERVES,
    },
  },
  "next nuxt nuxi astro nest ng": {
    options: `-p --port <number>, ${USUAL}`,
    subcommands: {
      "build lint check typecheck": {
        ...BUILDS,
        options:
          "--no-lint, --debug, --verbose, --turbo --turbopack, --webpack, -c --configuration <text>, --max-warnings <number>, --quiet, --fix, -w --watch",
        when: { "--fix": EDITS, "--watch": SERVES },
      },
      test: {
        does: "serve",
        options:
          "--watch [true|false], --no-watch, --browsers <ChromeHeadless|>, --include <text>, --code-coverage, --no-progress",
        when: { "--no-watch --watch=false": { does: "check" } },
      },
      "info version sync prepare typegen": { does: "check" },
      "dev start preview serve": SERVES,
    },
  },
  webpack: {
    does: "check",
    options: `${BUNDLER}, -o --output-path <clear>, --env <text>, --progress, --stats [text], --color`,
    when: { "--watch": SERVES },
    subcommands: { build: BUILDS, "serve watch": SERVES },
  },
  rollup: {
    does: "check",
    options: `-c --config [load], -w --watch, -i --input <read>, -o --file <overwrite>, -d --dir <write>, -f --format <text>, -m --sourcemap, --silent, ${USUAL}`,
    operands: "read...",
    when: { "--watch": SERVES },
  },
  esbuild: {
    does: "check",
    options: `--bundle, --outfile [overwrite], --outdir [write], --platform [text], --format [text], --target [text], --packages [text], --minify, --sourcemap [text],
      --splitting, --log-level [text], --watch, ${USUAL}`,
    operands: "read...",
    obeys: "ESBUILD*",
    when: { "--watch": SERVES },
  },
  tsup: {
    does: "check",
    options: `${BUNDLER}, -d --out-dir --outDir <clear>, --format <text>, --target <text>, --platform <text>, --dts, --dts-only, --clean, --onSuccess <shell>`,
    operands: "source...",
    when: { "--watch": SERVES },
  },
  nodemon: { does: "serve", options: "-w --watch <text>, -e --ext <text>, -x --exec <shell>", operands: "source..." },
  turbo: {
    ...turboRun,
    options: `-F --filter <text>, --concurrency <text>, --force, --continue [text], --dry-run --dry [text], --affected, --only, --parallel, --no-cache, --no-daemon,
      --output-logs <text>, --log-order <text>, --log-prefix <text>, --ui <stream|tui>, --no-color, --summarize, ${USUAL}`,
    subcommands: { run: turboRun },
  },
  lerna: {
    options: `--scope <text>, --concurrency <number>, --stream, --parallel, --no-bail, --since [text], ${USUAL}`,
    subcommands: {
      run: {
        does: byTaskNames,
        operands: "text",
        runsTasks: true,
        effects: (invocation, surroundings) => scripts().inEveryWorkspace(invocation, surroundings),
      },
      publish: PUBLISHES,
    },
  },
  "npm-run-all npm-run-all2 run-s run-p": {
    effects: ({ operands }, surroundings) => scripts().scriptsLike(operands, surroundings),
  },
  "concurrently conc": {
    options: `-n --names <text>, -c --prefix-colors <text>, -p --prefix <text>, -s --success <text>, -m --max-processes <text>, --teardown <shell>, -k --kill-others,
      --kill-others-on-fail, -r --raw, -g --group`,
    effects: concurrentCommands,
  },
  "rimraf del-cli del trash-cli": {
    options: "-g --glob, --dry-run",
    // They expand globs themselves.
    effects: ({ operands }) =>
      operands.map((operand) =>
        file("delete", word(operand.shape.replaceAll("*", STAR), operand.from), { operand, recursive: true }),
      ),
  },
  nx: { options: USUAL, effects: () => [unfollowed("nx")] },
  "start-server-and-test start-test server-test": {
    effects: ({ operands }, surroundings) => [
      ...scripts().scriptsLike(operands, surroundings),
      ...operands.flatMap((text): Effect[] =>
        text.shape.includes(" ") ? [{ kind: "code", language: "shell", text }] : [],
      ),
    ],
  },
  "c8 nyc": {
    options: `-r --reporter <text|text-summary|json|json-summary|lcov|html>, -a --all, -n --include <text>, -x --exclude <text>, --check-coverage,
      --lines <number>, --functions <number>, --branches <number>, --statements <number>, --100`,
    operands: "command",
    transparent: true,
    runsIn: "npm",
  },
  ...tools,
  ...apps,
  "cross-env-shell": { operands: "shell" },
  shx: { operands: "command" },
  "changeset jsr vsce ovsx": { options: "--dry-run, -h --help", subcommands: { "publish unpublish": PUBLISHES } },
  "semantic-release release-it np": { does: "publish", options: "--dry-run, -h --help" },
};
