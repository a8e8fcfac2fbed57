import { posix } from "node:path";
import { has, type Invocation, valuesOf } from "../../programs/invocation.ts";
import { matchesPieces } from "../../text/wildcard.ts";
import { UNKNOWN } from "../../text/word.ts";
import type { Effect } from "../effect.ts";
import type { Surroundings } from "../reader.ts";
import { recipe } from "./recipe.ts";

// Reads a Makefile as far as that is possible without running anything. Both sides of a conditional count.

interface Target {
  readonly prerequisites: string[];
  readonly lines: string[];
}

const MAX_DEPTH = 20;
const MAX_EXPANSIONS = 200_000;
const MAX_TEXT = 100_000;
const MAX_TARGETS = 2_000;
const ASSIGNMENT = /^(?:(?:export|override)\s+)*([\w.-]+)\s*(:{0,3}=|[?+!]=)\s*(.*)$/s;

function closingAt(text: string, opening: number): number {
  const [open, close] = text[opening] === "(" ? "()" : "{}";
  for (let [index, depth] = [opening, 0]; index < text.length; index++) {
    if (text[index] === open) depth++;
    else if (text[index] === close && --depth === 0) return index;
  }
  return text.length;
}

class Makefile {
  /** What `$(shell …)` runs, and then the recipes. */
  readonly commands: string[] = [];
  readonly targets = new Map<string, Target>();
  private readonly variables: Map<string, string>;
  private readonly included = new Set<string>();
  private readonly made = new Set<string>();
  private expansions = 0;

  constructor(
    private readonly surroundings: Surroundings,
    private readonly overrides: ReadonlyMap<string, string>,
  ) {
    this.variables = new Map(
      Object.entries({ MAKE: "make", RM: "rm -f", CC: "cc", CURDIR: surroundings.cwd, PWD: surroundings.cwd }),
    );
  }

  private reference(inner: string, automatic: Readonly<Record<string, string>>, depth: number): string {
    const [name = ""] = inner.split(/\s/, 1);
    const expand = (text: string, locals = automatic): string => this.expand(text, locals, depth + 1);
    if (name === "shell") this.commands.push(expand(inner.slice(name.length)));
    if (name === "call") {
      const [called = "", ...args] = expand(inner.slice(name.length)).split(",");
      return expand(this.variables.get(called.trim()) ?? UNKNOWN, {
        ...automatic,
        ...Object.fromEntries(args.map((each, index) => [index + 1, each])),
      });
    }
    if (name !== inner) return /^(?:info|warning|error)$/.test(name) ? "" : UNKNOWN;
    if (Object.hasOwn(automatic, name)) return automatic[name] ?? UNKNOWN;
    const value = this.overrides.get(name) ?? this.variables.get(name);
    return value === undefined ? (name === "HOME" ? "${HOME}" : UNKNOWN) : expand(value);
  }

  private expand(text: string, automatic: Readonly<Record<string, string>> = {}, depth = 0): string {
    if (depth > MAX_DEPTH || this.expansions++ > MAX_EXPANSIONS) return UNKNOWN;
    let result = "";
    let position = 0;
    for (let at = text.indexOf("$"); at >= 0 && result.length < MAX_TEXT; at = text.indexOf("$", position)) {
      const next = text[at + 1] ?? "";
      const end = next === "(" || next === "{" ? closingAt(text, at + 1) : at + 1;
      result +=
        text.slice(position, at) +
        (next === "$" ? "$" : this.reference(end > at + 1 ? text.slice(at + 2, end) : next, automatic, depth));
      position = end + 1;
    }
    return result.length < MAX_TEXT ? result + text.slice(position) : UNKNOWN;
  }

  private assign(name: string, operator: string, text: string, isConditional: boolean): void {
    const before = this.variables.get(name);
    if (operator === "?=" && before !== undefined) return;
    let value = operator === "!=" ? `$(shell ${text})` : text;
    if (/^[:!]/.test(operator)) value = this.expand(value).replaceAll("$", "$$$$");
    if (operator === "+=") value = `${before ?? ""} ${value}`.slice(0, MAX_TEXT);
    else if (isConditional && before !== undefined && before !== value) value = UNKNOWN;
    this.variables.set(name, value);
  }

  private addRule(line: string): Target[] {
    const [head = "", ...inline] = line.split(";");
    const [names = "", ...rest] = this.expand(head).split(/::?/);
    const needs = rest.at(-1);
    if (needs === undefined || needs.includes("=")) return [];
    return (names.match(/\S+/g) ?? []).slice(0, MAX_TARGETS).map((name) => {
      const target = this.targets.get(name) ?? { prerequisites: [], lines: [] };
      target.prerequisites.push(...(needs.match(/[^\s|]+/g) ?? []).slice(0, MAX_TARGETS));
      if (inline.length) target.lines.push(inline.join(";"));
      this.targets.set(name, target);
      return target;
    });
  }

  read(name: string): boolean {
    const path = posix.resolve(this.surroundings.cwd, name);
    const text = this.included.has(path) || this.included.size > MAX_DEPTH ? undefined : this.surroundings.read(path);
    if (text === undefined) return false;
    this.included.add(path);
    let current: Target[] = [];
    let conditionals = 0;
    let defining: { name: string; lines: string[] } | undefined;
    for (const raw of text.replace(/\\\n[ \t]*/g, " ").split("\n")) {
      const line = raw.replace(/(?<!\\)#.*/, "").trim();
      const [keyword = "", second = ""] = line.split(/\s+/, 2);
      const assignment = ASSIGNMENT.exec(line);
      if (defining && keyword !== "endef") defining.lines.push(raw);
      else if (defining) {
        this.variables.set(defining.name, defining.lines.join("\n"));
        defining = undefined;
      } else if (raw.startsWith("\t") && current.length) for (const target of current) target.lines.push(raw);
      else if (keyword === "define") defining = { name: second, lines: [] };
      else if (/^(?:ifn?(?:eq|def)|endif|else)$/.test(keyword))
        conditionals += keyword === "endif" ? -1 : keyword === "else" ? 0 : 1;
      else if (assignment) this.assign(assignment[1] ?? "", assignment[2] ?? "", assignment[3] ?? "", conditionals > 0);
      else if (/^[-s]?include$/.test(keyword))
        for (const each of this.expand(line).split(/\s+/).slice(1)) this.read(each);
      else if (line) current = this.addRule(line);
    }
    return true;
  }

  defaultGoal(): string {
    return this.variables.get(".DEFAULT_GOAL") ?? [...this.targets.keys()].find((name) => !/^\.|%/.test(name)) ?? "";
  }

  make(name: string, depth = 0): void {
    if (this.made.has(name) || this.made.size > MAX_TARGETS || depth > MAX_DEPTH) return;
    this.made.add(name);
    const pattern = this.targets.has(name)
      ? name
      : [...this.targets.keys()].find((each) => each !== "%" && matchesPieces(each.split("%"), name));
    const target = this.targets.get(pattern ?? "");
    if (!target || pattern === undefined) return;
    const stem = name.slice(pattern.indexOf("%"), name.length - (pattern.length - pattern.indexOf("%") - 1));
    const prerequisites = target.prerequisites.map((each) => each.replace("%", stem));
    for (const each of prerequisites) this.make(each, depth + 1);
    const automatic = {
      "@": name,
      "<": prerequisites[0] ?? UNKNOWN,
      "^": prerequisites.join(" ") || UNKNOWN,
      "*": pattern === name ? UNKNOWN : stem,
    };
    const lines = target.lines
      .flatMap((line) => this.expand(line, automatic).split("\n"))
      .map((line) => line.replace(/^[\s@+-]+/, ""));
    this.commands.push(...(this.targets.has(".ONESHELL") ? [lines.join("\n")] : lines));
  }
}

export function makeRecipes(invocation: Invocation, surroundings: Surroundings): Effect[] {
  const words = invocation.operands.map(({ shape }) => shape);
  const overrides = new Map(
    words.flatMap((each) =>
      each.includes("=") ? [[each.slice(0, each.indexOf("=")), each.slice(each.indexOf("=") + 1)]] : [],
    ),
  );
  const makefile = new Makefile(surroundings, overrides);
  const named = valuesOf(invocation, "--file").map(({ shape }) => makefile.read(shape));
  if (!named.length) ["GNUmakefile", "makefile", "Makefile"].some((name) => makefile.read(name));
  const goals = words.filter((each) => !/=|^\d+$/.test(each));
  if (!has(invocation, "--dry-run"))
    for (const goal of goals.length ? goals : [makefile.defaultGoal()]) makefile.make(goal);
  return makefile.commands.map((command) => recipe(command, surroundings.cwd));
}
