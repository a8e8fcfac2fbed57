import { configurable } from "../configurable.ts";
import { anyOf, approvals } from "../preset.ts";
import { below } from "./files.ts";
import { SHOWS_A_SECRET } from "./read-only.ts";
import { restrained, scriptRun } from "./tasks.ts";

const PYTHON_MODULES =
  anyOf(`json sys re math collections collections.abc itertools functools datetime time string textwrap statistics csv base64
  hashlib decimal fractions random uuid urllib.parse pprint difflib unicodedata struct binascii html heapq bisect operator ast tomllib yaml`);
const NODE_MODULES = "path|url|querystring|crypto|assert|buffer|string_decoder|readline";

const OWN_COMMANDS =
  /^(?:install|add|remove|rm|update|up|upgrade|link|unlink|dlx|x|exec|create|init|publish|config|set|patch|deploy|store|cache|pm|env|login|prune|setup)\*?$|^.?.\*/;

export const oneLiners = configurable<{ imports?: readonly string[]; modules?: readonly string[] }>(
  {
    exportName: "oneLiners",
    summary: "inline Python and JavaScript that only computes",
    parameters: {
      imports: { option: "imports", summary: "further Python modules" },
      modules: { option: "modules", summary: "further Node modules" },
    },
  },
  ({ imports = [], modules = [] }) =>
    approvals("project", [
      {
        name: "one-liner",
        match: [
          {
            program: "python",
            imports: [PYTHON_MODULES, ...imports],
            origin: ["system", "python"],
            onlyOptions: "-c -u -B -I",
            not: SHOWS_A_SECRET,
          },
          { program: "node|bun", imports: [NODE_MODULES, ...modules], onlyOptions: "--eval", not: SHOWS_A_SECRET },
          { program: "json.tool", origin: "python", not: SHOWS_A_SECRET },
        ],
        reason: "Its code only computes.",
        examples: {
          match: [
            `python3 -c 'import json, sys; print(json.load(sys.stdin)["a"])'`,
            `node -p "require('./package.json').name"`,
          ],
          noMatch: [
            "python3 -c 'import os'",
            `python3 -c '__import__("os")'`,
            `node -e 'require("./x.js")'`,
            "node -p process.env",
          ],
        },
      },
    ]),
);

export const scripts = configurable<{ paths: readonly string[] }>(
  {
    exportName: "scripts",
    summary: "script files, by where they lie",
    parameters: { paths: { option: "paths", summary: "directories", needed: true } },
  },
  ({ paths = [] }) => {
    const script = paths.map(below);
    return approvals(
      "project",
      [
        {
          name: "listed-scripts",
          match: [
            { script, origin: ["project", "elsewhere"], not: { program: "bash|sh|zsh|node|tsx|python|ruby|bun" } },
            {
              program: "bash|sh|zsh|node|tsx|python|ruby",
              script,
              origin: ["system", "npm", "python"],
              onlyOptions: "-e -u",
            },
            { program: "bun", script },
            { access: "read", file_path: script, program: "bash|sh|zsh|node|tsx|python|ruby|bun" },
          ],
          reason: "It runs a script from a listed directory.",
        },
      ],
      { runsProjectCode: true },
    );
  },
);

export const packageScripts = configurable<{ scripts: readonly string[] }>(
  {
    exportName: "packageScripts",
    summary: "scripts of npm, pnpm, yarn and bun",
    parameters: { scripts: { option: "scripts", summary: "names, in which * is a wildcard", needed: true } },
  },
  ({ scripts: names = [] }) => {
    const anything = { write: true, watch: true };
    // Without `run`, a wildcard would also cover the package manager's own commands.
    const exact = names.filter((name) => !name.startsWith("*") && !OWN_COMMANDS.test(name));
    const runs = [
      scriptRun("run ", names.join("|"), anything),
      ...(exact.length ? [scriptRun("", exact.join("|"), anything)] : []),
      ...(names.includes("test") || names.includes("*")
        ? [{ ...scriptRun("", "test", anything), program: "npm" }]
        : []),
    ];
    const match = runs.map((run) => restrained(run, anything));
    return approvals("project", [{ name: "package-script", match, reason: "It runs a listed package script." }], {
      runsProjectCode: true,
    });
  },
);

export const packageInstalls = configurable<{ packages: readonly string[] }>(
  {
    exportName: "packageInstalls",
    summary: "installs from the usual registries into the project",
    parameters: { packages: { option: "packages", summary: "names, in which * is a wildcard", needed: true } },
  },
  ({ packages = [] }) => {
    const names = packages.map((name) => name.replace(/[^\w*]/g, "\\$&").replaceAll("*", "(?:@[\\w.-]+/)?\\w[\\w.-]*"));
    // A version may follow the name, but not an alias, path or URL.
    const args = new RegExp(`^(?:${names.join("|")})(?:\\[[\\w,-]+\\])?(?:(?:@[~^]?|[=<>~]=?)\\w[\\w.,<>=-]*)?$`);
    const shared = { args, directory: "project", not: [{ maxArgs: 0 }, { args: "*.{tgz,gz,whl,zip}" }] } as const;
    return approvals(
      "project",
      [
        {
          name: "package-install",
          match: [
            {
              ...shared,
              program: "npm|pnpm|yarn|bun",
              subcommand: "install|add",
              onlyOptions: "-D -d -E --save --save-dev --save-exact --dev --exact --workspace --filter",
            },
            {
              ...shared,
              program: "pip",
              subcommand: "install",
              origin: ["system", "python"],
              onlyOptions: "-q --quiet -U --upgrade --user",
            },
            { ...shared, program: "uv|poetry|cargo", subcommand: ["add", "pip install"], onlyOptions: "--quiet --dev" },
            { program: "venv", origin: "python", args: "{.venv,venv}", onlyOptions: "" },
          ],
          reason: "It installs a listed package.",
        },
      ],
      { runsProjectCode: true },
    );
  },
);

const QUIET_INSTALL = "--silent --quiet -q --offline --prefer-offline --ignore-scripts --no-audit --no-fund";

export const dependencies = configurable(
  { exportName: "dependencies", summary: "installs of what the project already lists", parameters: {} },
  () =>
    approvals(
      "project",
      [
        {
          name: "install-dependencies",
          match: [
            {
              program: "npm|pnpm|yarn|bun",
              subcommand: "install|ci",
              onlyOptions: `${QUIET_INSTALL} --frozen-lockfile --no-frozen-lockfile --immutable --recursive --filter --workspace`,
            },
            {
              program: "uv|poetry",
              subcommand: "sync|install",
              onlyOptions: "--quiet --frozen --locked --dev --all-extras --all-groups",
            },
            { program: "bundle|composer", subcommand: "install", onlyOptions: QUIET_INSTALL },
            { program: "cargo", subcommand: "fetch", onlyOptions: "--locked --quiet" },
          ].map((match) => ({ ...match, maxArgs: 0, directory: "project" as const })),
          reason: "It installs what the project already lists.",
          examples: {
            match: ["npm ci", "pnpm install --frozen-lockfile", "uv sync"],
            noMatch: ["npm install left-pad", "npm install -g", "npm ci --registry https://example.com"],
          },
        },
      ],
      { runsProjectCode: true },
    ),
);
