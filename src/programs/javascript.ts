import { type Effect, file, OPAQUE } from "../languages/effect.ts";
import type { Surroundings } from "../languages/reader.ts";
import { STAR, type Word, word } from "../text/word.ts";
import type { Invocation } from "./invocation.ts";
import type { Program, Programs } from "./program.ts";
import { findIn } from "./tables.ts";

// Only a call that runs a script needs the code that reads package.json.
const scripts = (): typeof import("./recipes/package-scripts.ts") => require("./recipes/package-scripts.ts");

const runsScript: Program = {
  effects: (invocation, surroundings) => scripts().packageScript(invocation, surroundings),
};
const installs: Program = { effects: (invocation, surroundings) => scripts().installScripts(invocation, surroundings) };
const runsInWorkspaces: Program["effects"] = (invocation, surroundings) =>
  scripts().workspaceTasks(invocation, surroundings);

const BUNDLER_OUTPUT = "--outfile <overwrite>, --outdir <write>";

/** Programs that come from npm packages, which `pnpm`, `yarn` and `bun` also run by their bare names. */
const packagedTools: Programs = {
  "rimraf del-cli del trash-cli": {
    options: "-g --glob, --dry-run",
    // They expand globs themselves.
    effects: ({ operands }) =>
      operands.map((operand) =>
        file("delete", word(operand.shape.replaceAll("*", STAR), operand.from), { operand, recursive: true }),
      ),
  },
  "tsc tsgo vue-tsc": {
    options:
      "-w --watch, -p --project <text>, -b --build, -v --version, --outFile <overwrite>, --outDir --declarationDir <write>",
  },
  "jest vitest mocha ava tap playwright": {
    options:
      "-u --update --updateSnapshot, -t --testNamePattern <text>, -c --config <text>, --run, --outputFile <overwrite>",
  },
  "eslint oxlint stylelint biome markdownlint markdownlint-cli2 knip": {
    options: "-o --output-file <overwrite>, -c --config <text>, -f --format <text>",
  },
  prettier: {
    options: "-w --write, -c --check, -l --list-different, --config <text>, --parser <text>, --log-level <text>",
    operands: "read...",
  },
  "vite next nuxt astro webpack rollup esbuild tsup svelte-check nest ng nodemon": {
    options: `-w --watch, ${BUNDLER_OUTPUT}, -o --file --output-path --dir --out-dir --outDir <write>, --onSuccess --exec <shell>`,
  },
  "turbo lerna": {
    options: "-F --filter --scope <text>, --concurrency <text>, --force, --continue, --dry-run",
    effects: runsInWorkspaces,
  },
  "npm-run-all npm-run-all2 run-s run-p": {
    effects: (invocation, surroundings) => scripts().severalScripts(invocation, surroundings),
  },
  shx: { operands: "command" },
  prisma: {
    options: "--schema <text>, -h --help",
    subcommands: { db: { subcommands: { execute: { language: "sql", options: "--file <script>, --url <text>" } } } },
  },
  wrangler: {
    options: "-e --env <text>, -c --config <text>, --command <code>, --file <script>, --dry-run, -h --help",
    language: "sql",
  },
  "vercel vc": {
    options: "-t --token <text>, -S --scope <text>, --cwd <chdir>, --target <text>, -h --help, -v --version",
  },
  "drizzle-kit knex sequelize sequelize-cli typeorm typeorm-ts-node-commonjs typeorm-ts-node-esm mikro-orm supabase": {
    options: "-d --dataSource <text>, --config <text>, --env <text>, --knexfile <text>, -h --help",
  },
  "cdk cdktf sst serverless sls netlify ntl firebase eas amplify changeset semantic-release release-it np vsce ovsx jsr gh-pages":
    {
      options: "--profile <text>, -s --stage <text>, -P --project <text>, --dry-run, -h --help",
    },
  nyolo: { options: "--config <text>, -h --help" },
};

function packageName(specifier: Word): Word {
  return word(
    specifier.shape
      .replace(/(?<=.)@[^/]*$/, "")
      .replace(/^@[^/]+\/(?=.)/, "")
      .replace(/^aws-cdk$/, "cdk")
      .replace(/^(firebase|netlify|eas)-(?:tools|cli)$/, "$1"),
    specifier.from,
  );
}

/** `npx name@version` runs the package's program, and fetches the package if it has to. */
function runPackage({ rest: [name, ...args] }: Invocation): Effect[] {
  if (!name) return [];
  const program = packageName(name);
  const run: Effect = { kind: "run", words: [program, ...args], place: "npm" };
  return program.shape === name.shape ? [run] : [OPAQUE, run];
}

/** `pnpm name` runs the script of that name, or else the installed program. Bun also runs files. */
function runScriptOrTool(invocation: Invocation, surroundings: Surroundings): Effect[] {
  const { args, operands, mayBeValues, program } = invocation;
  const script = scripts().packageScript(invocation, surroundings);
  const [first] = operands;
  if (script.length || !first) return script;
  if (program === "bun" && /\.[cm]?[jt]sx?$/.test(first.shape)) return [file("read", first, { runs: true })];
  const name = operands.find(
    (operand, index) =>
      (index === 0 || mayBeValues.has(operands[index - 1] ?? operand)) && findIn(packagedTools, operand.shape),
  );
  return name ? [{ kind: "run", words: args.slice(args.indexOf(name)), place: "npm" }] : [];
}

/** What follows the workspace's name is a yarn command line. */
function runInWorkspace({ operands: [name], rest }: Invocation, surroundings: Surroundings): Effect[] {
  const [directory] = scripts().workspacesNamed(name ? [name] : [], surroundings);
  return rest.length
    ? [{ kind: "run", words: [word("yarn"), ...rest], cwd: directory === undefined ? undefined : word(directory) }]
    : [];
}

const packageRunner: Program = {
  options:
    "-p --package <opaque>, -c --call <shell>, -y --yes, --no --no-install, --offline, --prefer-offline, -q --quiet, --bun",
  operands: "command",
  ownsCommand: true,
  transparent: true,
  effects: runPackage,
};
const fetchingRunner: Program = { ...packageRunner, transparent: false };
const scriptOrTool: Program = { transparent: true, effects: runScriptOrTool };
const EVALUATES =
  "-e --eval -p --print -pe <code>, -r --require --import --loader --preload <opaque>, --env-file <opaque>";

const yarnCommands: Programs = {
  run: scriptOrTool,
  exec: packageRunner,
  dlx: fetchingRunner,
  workspaces: { effects: runsInWorkspaces },
  install: installs,
  publish: {},
  npm: {},
  add: {},
  remove: {},
  why: {},
  info: {},
};

export const javascriptPrograms: Programs = {
  ...packagedTools,
  "node nodejs tsx ts-node": {
    language: "javascript",
    options: `${EVALUATES}, --input-type <text>, -v --version, -c --check, --test`,
    operands: "script",
  },
  "npx bunx": packageRunner,
  pnpx: fetchingRunner,
  npm: {
    abbreviates: true,
    options: `-w --workspace <text>, --workspaces -ws, -C --prefix <chdir>, --registry <opaque>, --tag <text>, --otp <text>, --access <text>,
      --script-shell --node-options --userconfig --globalconfig <opaque>, --loglevel <text>, -s --silent, -g --global, --dry-run, -h --help, -v --version, --if-present`,
    subcommands: {
      "exec|x": packageRunner,
      "run|run-script|rum|urn test|t|tst start stop restart": runsScript,
      "install|i|add|in ci": installs,
      "publish|pub|publi|publis": {},
      "view|v|info|show": {},
      "ls|list|ll|la": {},
    },
  },
  pnpm: {
    ...scriptOrTool,
    options: `-F --filter <text>, -C --dir <chdir>, --script-shell <opaque>, -r --recursive, -w --workspace-root, -s --silent, --reporter <text>, --parallel, --stream,
      --if-present, --dry-run, -h --help, -v --version`,
    subcommands: {
      exec: packageRunner,
      dlx: fetchingRunner,
      "run|run-script test|t start": runsScript,
      "install|i": installs,
      "add remove why publish": {},
      "ls|list|ll": {},
    },
  },
  yarn: {
    ...scriptOrTool,
    options: "--cwd <chdir>, -s --silent, --dry-run, -h --help, -v --version",
    subcommands: {
      ...yarnCommands,
      workspace: { transparent: true, operands: "text command", ownsCommand: true, effects: runInWorkspace },
    },
  },
  bun: {
    ...scriptOrTool,
    when: { "--eval": { language: "javascript" } },
    options: `${EVALUATES}, --cwd <chdir>, -F --filter <text>, -b --bun, --silent, --dry-run, -h --help, -v --version`,
    subcommands: {
      x: packageRunner,
      exec: { operands: "shell" },
      run: scriptOrTool,
      test: { options: "-t --test-name-pattern <text>, --timeout <text>" },
      "install|i": installs,
      "add|a": {},
      build: { options: BUNDLER_OUTPUT },
      "publish pm": {},
    },
  },
  deno: {
    subcommands: {
      run: { language: "javascript", operands: "script" },
      eval: { language: "javascript", operands: "code" },
    },
  },
};
