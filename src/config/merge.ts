import { recommended } from "../../rules/recommended.ts";
import { Layer } from "../engine/layer.ts";
import type { Policy } from "../engine/policy.ts";
import type { Settings } from "../engine/rule.ts";
import { SEVERITY } from "../engine/rule.ts";
import { once } from "../text/memoised.ts";
import { overridden, tightened } from "./overrides.ts";
import type { ConfigFile } from "./read.ts";

let defaults: Layer | undefined;

function defaultLayer(): Layer {
  defaults ??= new Layer("recommended", recommended);
  return defaults;
}

function hasOverrides({ overrides }: ConfigFile): boolean {
  return Object.keys(overrides).length > 0;
}

function orderedLayers(files: readonly ConfigFile[], withDefaults: boolean): Layer[] {
  const all = files.map(({ overrides }) => overrides);
  if (!files.some(hasOverrides))
    return [...files.map(({ path, rules }) => new Layer(path, rules)), ...(withDefaults ? [defaultLayer()] : [])];
  return [
    ...files.map(({ path, rules }, index) => new Layer(path, overridden(rules, all.slice(0, index + 1), all))),
    ...(withDefaults ? [new Layer("recommended", overridden(recommended, all, all))] : []),
  ];
}

/** What a config that waits may already do: stop calls, by its rules or by making a guard stricter. */
function floorLayer(file: ConfigFile, active: readonly ConfigFile[]): Layer {
  const { path, rules, overrides } = file;
  if (!hasOverrides(file)) return new Layer(path, rules);
  const others = new Set([...active.flatMap((each) => each.rules), ...recommended]);
  return new Layer(path, [...tightened([...others], overrides), ...overridden(rules, [overrides], [overrides])]);
}

function settingsOf(active: readonly ConfigFile[], waiting: readonly ConfigFile[]): Settings {
  let settings: Settings = {};
  for (const file of active.toReversed()) {
    const { undo = settings.undo, audit } = file.settings;
    const merged = {
      undo: typeof undo === "object" ? { ...Object(settings.undo), ...undo } : undo,
      audit: { ...settings.audit, ...audit },
    };
    settings = { ...settings, ...file.settings, ...merged };
  }
  for (const {
    settings: { unmatched = "pass" },
  } of waiting) {
    if (SEVERITY[unmatched] > SEVERITY[settings.unmatched ?? "pass"]) settings = { ...settings, unmatched };
  }
  return settings;
}

/** Project configs come first, nearest first. Then the global one, or `recommended` if there is none that works. */
export function merge(files: readonly ConfigFile[]): Omit<Policy, "client"> {
  const active = files.filter(({ trusted, problems }) => trusted && !problems.length);
  const waiting = files.filter((file) => !active.includes(file));
  const hasBase = active.some(({ scope, noDefaults }) => scope === "global" || noDefaults);
  const needsStandIn = waiting.some(({ scope }) => scope === "global");
  const withDefaults = !hasBase || needsStandIn;
  return {
    floor: waiting.map((file) => floorLayer(file, active)),
    ordered: orderedLayers(active, withDefaults),
    onceTrusted: once(() => orderedLayers([...waiting, ...active], withDefaults)),
    untrusted: files.filter(({ trusted }) => !trusted).map(({ path }) => path),
    problems: files.flatMap(({ problems }) => problems),
    settings: settingsOf(active, waiting),
    programs: active.map(({ programs }) => programs).filter((table) => Object.keys(table).length),
  };
}
