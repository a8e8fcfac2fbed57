import { recommended } from "../../rules/recommended.ts";
import { Layer } from "../engine/layer.ts";
import type { Policy } from "../engine/policy.ts";
import type { Settings } from "../engine/rule.ts";
import { SEVERITY } from "../engine/rule.ts";
import type { ConfigFile } from "./read.ts";

let defaults: Layer | undefined;

function defaultLayer(): Layer {
  defaults ??= new Layer("recommended", recommended);
  return defaults;
}

function layerOf({ path, rules }: ConfigFile): Layer {
  return new Layer(path, rules);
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
  return {
    floor: waiting.map(layerOf),
    ordered: [...active.map(layerOf), ...(hasBase && !needsStandIn ? [] : [defaultLayer()])],
    untrusted: files.filter(({ trusted }) => !trusted).map(({ path }) => path),
    problems: files.flatMap(({ problems }) => problems),
    settings: settingsOf(active, waiting),
    programs: active.map(({ programs }) => programs).filter((table) => Object.keys(table).length),
  };
}
