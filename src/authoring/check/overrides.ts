import * as presets from "../../../rules/index.ts";
import type { Config } from "../../config/load.ts";
import { lineOf } from "../../config/locate.ts";
import { isGuard, isLocked } from "../../config/overrides.ts";
import type { Problem } from "../../engine/policy.ts";
import type { Rule } from "../../engine/rule.ts";
import { nearest } from "../../text/spelling.ts";

/** Overrides that do nothing. */
export function idleOverrides({ files }: Config): Problem[] {
  const shipped = Object.values(presets).flatMap((preset): readonly Rule[] => (Array.isArray(preset) ? preset : []));
  return files.flatMap(({ path, overrides }, index) => {
    const inReach = [...shipped, ...files.slice(index).flatMap(({ rules }) => rules)];
    return Object.entries(overrides).flatMap(([name, action]): Problem | Problem[] => {
      const named = inReach.filter((rule) => rule.name === name);
      if (named.length && (action === "off" || named.some(isGuard))) return [];
      const near = nearest(
        name,
        inReach.flatMap((rule) => rule.name || []),
      );
      const message = named.length
        ? `"${name}" is no ask or deny, so an override can only turn it "off".`
        : `There is no rule "${name}" to override. ${near ? `Did you mean "${near}"?` : "`nyolo rules` lists them."}`;
      return { file: path, line: lineOf(path, { key: name, value: action }), message };
    });
  });
}

/** Overrides that are ignored, because the rule is locked or the machine's. */
export function lockedOverrides({ files }: Config): Problem[] {
  return files.flatMap(({ path, overrides }) =>
    Object.entries(overrides).flatMap(([name, action]) => {
      const holder = files.find(({ rules, scope, path: own }) =>
        rules.some(
          (rule) => rule.name === name && isGuard(rule) && (isLocked(rule) || (scope === "machine" && own !== path)),
        ),
      );
      if (!holder) return [];
      const message = `The override of "${name}" is ignored, because that rule is locked by ${holder.path}.`;
      return { file: path, line: lineOf(path, { key: name, value: action }), message };
    }),
  );
}
