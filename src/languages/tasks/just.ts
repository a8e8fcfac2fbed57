import { posix } from "node:path";
import { has, type Invocation, valuesOf } from "../../programs/invocation.ts";
import { findUpwards } from "../../text/paths.ts";
import { UNKNOWN, word } from "../../text/word.ts";
import type { Effect } from "../effect.ts";
import type { Surroundings } from "../reader.ts";
import { recipe } from "./recipe.ts";

interface Recipe {
  /** As written: `name`, `name="default"`, `*rest`. */
  readonly parameters: readonly string[];
  /** As written: `name` or `(name "argument")`. */
  readonly dependencies: readonly string[];
  readonly lines: string[];
}

const MAX_RUNS = 1_000;
const MAX_IMPORTS = 20;
const MAX_TEXT = 100_000;
const HEADER = /^@?([\w-]+)((?:[^:"']|"[^"]*"|'[^']*')*):(?!=)(.*)/;
const PART = /\([^)]*\)|(?:[^\s"']|"[^"]*"|'[^']*')+/g;

class Justfile {
  readonly effects: Effect[] = [];
  readonly recipes = new Map<string, Recipe>();
  readonly variables = new Map<string, string>();
  private readonly aliases = new Map<string, string>();
  private readonly ran = new Set<string>();
  private imports = 0;

  constructor(
    private readonly directory: string,
    private readonly surroundings: Surroundings,
  ) {}

  /** Strings and variables, joined by `+` or `/`. */
  private evaluate(expression: string, scope: ReadonlyMap<string, string>): string {
    const parts = (expression.match(/"[^"]*"|'[^']*'|[\w-]+(?:\(\))?|\S/g) ?? []).map((token) => {
      if (/^["']/.test(token)) return token.slice(1, -1);
      if (token === "justfile_directory()") return this.directory;
      return token === "+" ? "" : token === "/" ? token : (scope.get(token) ?? this.variables.get(token));
    });
    const text = parts.join("");
    return parts.includes(undefined) || text.length > MAX_TEXT ? UNKNOWN : text;
  }

  read(path: string): void {
    let current: Recipe | undefined;
    for (const line of this.surroundings
      .read(path)
      ?.replace(/\\\n\s*/g, " ")
      .split("\n") ?? []) {
      const [, isAlias, name, value = ""] = /^(?:(alias)\s+|export\s+)?([\w-]+)\s*:=\s*(.*)/.exec(line) ?? [];
      const header = HEADER.exec(line);
      const imported = /^import\??\s+["'](.+)["']/.exec(line)?.[1];
      if (/^\s/.test(line)) current?.lines.push(line.trim());
      else if (name && isAlias) this.aliases.set(name, value.trim());
      else if (name) {
        if (value.startsWith("`")) this.effects.push(recipe(value.replaceAll("`", ""), this.directory));
        if (!this.variables.has(name))
          this.variables.set(name, this.evaluate(value.replace(/\s#.*/, ""), this.variables));
      } else if (imported && this.imports++ < MAX_IMPORTS) this.read(posix.resolve(posix.dirname(path), imported));
      else if (header?.[1]) {
        current = {
          parameters: header[2]?.match(PART) ?? [],
          dependencies: header[3]?.replace(/#.*|&&/g, "").match(PART) ?? [],
          lines: [],
        };
        this.recipes.set(header[1], current);
      }
    }
  }

  /** Runs a recipe, which takes as many of the words as it has parameters. Returns the others. */
  run(name: string, words: readonly string[]): readonly string[] {
    const found = this.recipes.get(this.aliases.get(name) ?? name);
    const rest = [...words];
    const scope = new Map<string, string>();
    for (const parameter of found?.parameters ?? []) {
      const [, variadic, key = "", fallback] = /^([*+]?)\$?([\w-]*)(?:=(.*))?/s.exec(parameter) ?? [];
      const given = rest.splice(0, variadic ? rest.length : 1);
      scope.set(
        key,
        given.length ? given.join(" ") : fallback ? this.evaluate(fallback, scope) : variadic ? "" : UNKNOWN,
      );
    }
    const key = [name, ...scope.values()].join("\0");
    if (!found || this.ran.has(key) || this.ran.size > MAX_RUNS) return rest;
    this.ran.add(key);
    for (const dependency of found.dependencies) {
      const [needed = "", ...args] = dependency.replace(/^\(|\)$/g, "").match(PART) ?? [];
      this.run(
        needed,
        args.map((each) => this.evaluate(each, scope)),
      );
    }
    const lines = found.lines.map((line) =>
      line.replace(/\{\{([^{}]*)\}\}/g, (_, expression) => this.evaluate(expression, scope)),
    );
    const [first = ""] = lines;
    const scripts = first.startsWith("#!")
      ? /sh\b/.test(first)
        ? [lines.join("\n")]
        : []
      : lines.map((line) => line.replace(/^[@-]+/, ""));
    for (const script of scripts) this.effects.push(recipe(script, this.directory));
    return rest;
  }
}

export function justRecipes(invocation: Invocation, surroundings: Surroundings): Effect[] {
  if (has(invocation, "--dry-run --list --show --summary --dump")) return [];
  const [named] = valuesOf(invocation, "--justfile");
  const inDirectory = (directory: string): string | undefined =>
    ["justfile", "Justfile", ".justfile"]
      .map((name) => `${directory}/${name}`)
      .find((path) => surroundings.kindOf(word(path)) || surroundings.read(path));
  const path = named ? surroundings.absolute(named) : findUpwards(surroundings.cwd, inDirectory);
  if (!path) return [];
  const justfile = new Justfile(posix.dirname(path), surroundings);
  let words: readonly string[] = [...invocation.operands, ...invocation.rest].map(({ shape }) => shape);
  for (; /^[\w-]+=/.test(words[0] ?? ""); words = words.slice(1)) {
    const [name = "", ...value] = words[0]?.split("=") ?? [];
    justfile.variables.set(name, value.join("="));
  }
  justfile.read(path);
  if (!words.length) words = [...justfile.recipes.keys()].slice(0, 1);
  for (let count = 0; words[0] !== undefined && count < MAX_RUNS; count++)
    words = justfile.run(words[0], words.slice(1));
  return justfile.effects;
}
