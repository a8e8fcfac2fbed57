import { posix } from "node:path";
import type { Effect } from "../../languages/effect.ts";
import type { Surroundings } from "../../languages/reader.ts";
import { recipe } from "../../languages/tasks/recipe.ts";
import { findUpwards } from "../../text/paths.ts";
import { matchesWildcard } from "../../text/wildcard.ts";
import { STAR, type Word } from "../../text/word.ts";
import { has, type Invocation, valuesOf } from "../invocation.ts";

interface Package {
  readonly directory: string;
  readonly name: string;
  readonly scripts: Readonly<Record<string, unknown>>;
  /** Globs for the directories of its workspaces. */
  readonly workspaces: readonly unknown[];
}

function packageIn(directory: string, surroundings: Surroundings): Package | undefined {
  try {
    const { name, scripts, workspaces } = JSON.parse(surroundings.read(`${directory}/package.json`) ?? "");
    const pnpm = surroundings
      .read(`${directory}/pnpm-workspace.yaml`)
      ?.match(/(?<=(?:^\s*-|[[,])\s{0,9}["']?)[\w.*@][^"'#\s,\]]*/gm);
    return {
      directory,
      name: String(name),
      scripts: Object(scripts),
      workspaces: [pnpm ?? workspaces?.packages ?? workspaces ?? []].flat(),
    };
  } catch {
    // The package manager will refuse it too.
    return undefined;
  }
}

function nearestPackage(surroundings: Surroundings): Package[] {
  const found = findUpwards(surroundings.cwd, (directory) => packageIn(directory, surroundings));
  return found ? [found] : [];
}

function workspaces(surroundings: Surroundings): Package[] {
  const root = findUpwards(surroundings.cwd, (directory) => {
    const found = packageIn(directory, surroundings);
    return found?.workspaces.length ? found : undefined;
  });
  const globs = (root?.workspaces ?? [])
    .map(String)
    .flatMap((glob) => (glob.includes("**") ? ["*", "*/*", "*/*/*"].map((depth) => glob.replace("**", depth)) : glob));
  const directories = globs.flatMap(
    (glob) => surroundings.glob(`${root?.directory}/${glob.replaceAll("*", STAR)}`) ?? [],
  );
  return [...new Set(directories)].flatMap((directory) =>
    directory.includes("/node_modules") ? [] : (packageIn(directory, surroundings) ?? []),
  );
}

function selected(filters: readonly Word[], surroundings: Surroundings): Package[] {
  // A filter that follows dependencies, changes or exclusions may select any package.
  const mayBeAny = !filters.length || filters.some(({ value }) => value === undefined || /\.{3}|[[!]/.test(value));
  const fits = ({ name, directory }: Package, filter: string): boolean =>
    matchesWildcard(filter, name) ||
    matchesWildcard(`@*/${filter}`, name) ||
    matchesWildcard(`*/${posix.normalize(`${filter}/`)}*`, `${directory}/`);
  return workspaces(surroundings).filter(
    (each) => mayBeAny || filters.some(({ shape }) => fits(each, shape.replace(/[{}]/g, ""))),
  );
}

export function workspacesNamed(names: readonly Word[], surroundings: Surroundings): string[] {
  return selected(names, surroundings).map(({ directory }) => directory);
}

/** A script with its `pre` and `post` scripts. Only the main one gets the arguments. */
function run({ scripts, directory }: Package, name: string, args: readonly Word[] = []): Effect[] {
  if (typeof scripts[name] !== "string") return [];
  return [`pre${name}`, name, `post${name}`].flatMap((each) => {
    const text = scripts[each];
    if (typeof text !== "string") return [];
    return each === name && args.length ? recipe(`${text} "$@"`, directory, args) : recipe(text, directory, []);
  });
}

function packagesFor(invocation: Invocation, surroundings: Surroundings): Package[] {
  const filters = valuesOf(invocation, "--workspace --filter");
  if (filters.length || has(invocation, "--workspaces --recursive")) return selected(filters, surroundings);
  const top = has(invocation, "--workspace-root") && surroundings.repositoryRoot();
  return nearestPackage(top ? surroundings.at(top) : surroundings);
}

export function packageScript(invocation: Invocation, surroundings: Surroundings): Effect[] {
  const { program, subcommand, operands, mayBeValues, args, subcommandAt } = invocation;
  const builtIn = subcommand[0] === "run" ? undefined : subcommand[0];
  // After an unlisted option, either operand may be the script's name.
  const candidates = builtIn
    ? [args[subcommandAt]]
    : operands.slice(0, operands.findIndex((each) => !mayBeValues.has(each)) + 1 || undefined);
  if (!candidates.length) return [];
  const packages = packagesFor(invocation, surroundings);
  return candidates.flatMap((name) => {
    if (!name) return [];
    // npm keeps options before `--` for itself. The others pass on all that follows the name.
    const after =
      program === "npm"
        ? operands.slice(operands.indexOf(name) + 1)
        : args.slice(args.indexOf(name) + 1).filter(({ value }) => value !== "--");
    return packages.flatMap((each) => run(each, builtIn ?? name.shape, after));
  });
}

/** Installing a project's dependencies runs these scripts of its own. */
export function installScripts(invocation: Invocation, surroundings: Surroundings): Effect[] {
  if (invocation.operands.length || has(invocation, "--ignore-scripts --dry-run")) return [];
  return nearestPackage(surroundings).flatMap(({ scripts, directory }) =>
    ["preinstall", "install", "postinstall", "prepare"].flatMap((name) =>
      typeof scripts[name] === "string" ? recipe(scripts[name], directory, []) : [],
    ),
  );
}

/** `turbo run build`, `lerna run build` and `yarn workspaces foreach run build`. */
export function workspaceTasks(invocation: Invocation, surroundings: Surroundings): Effect[] {
  if (has(invocation, "--dry-run")) return [];
  const packages = selected(valuesOf(invocation, "--filter"), surroundings);
  return invocation.operands.flatMap(({ shape }) => packages.flatMap((each) => run(each, shape)));
}

/** `npm-run-all clean "build:*"`. */
export function severalScripts({ operands }: Invocation, surroundings: Surroundings): Effect[] {
  return nearestPackage(surroundings).flatMap((found) => {
    const patterns = operands.map(({ shape }) => shape.replaceAll(STAR, "*").replace(/ .*/s, ""));
    return Object.keys(found.scripts).flatMap((name) =>
      patterns.some((pattern) => matchesWildcard(pattern, name)) ? run(found, name) : [],
    );
  });
}
