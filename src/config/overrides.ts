import { isShipped, withAction } from "../../rules/preset.ts";
import { type DeclarativeRule, type Overrides, type Rule, SEVERITY, stops } from "../engine/rule.ts";

type Guard = DeclarativeRule & { readonly action: "ask" | "deny" };

export function isGuard(rule: Rule): rule is Guard {
  return typeof rule !== "function" && stops(rule.action);
}

export function isLocked(rule: Rule): boolean {
  return typeof rule !== "function" && rule.locked === true;
}

/** The first of these that names the rule holds. */
function overrideOf({ name = "" }: Rule, all: readonly Overrides[]): Overrides[string] | undefined {
  return all.find((each) => Object.hasOwn(each, name))?.[name];
}

/** The first match wins, so among shipped guards that stand together, a denial must come before an ask. */
function withDenialsFirst(rules: readonly Rule[]): Rule[] {
  const sorted: Rule[] = [];
  let run: DeclarativeRule[] = [];
  const endRun = (): void => {
    sorted.push(...run.sort((a, b) => SEVERITY[b.action] - SEVERITY[a.action]));
    run = [];
  };
  for (const rule of rules) {
    if (isShipped(rule) && isGuard(rule)) {
      run.push(rule);
    } else {
      endRun();
      sorted.push(rule);
    }
  }
  endRun();
  return sorted;
}

/** A config's own rules obey its overrides and `nearer` ones. Shipped rules obey `all`, wherever they are listed. */
export function overridden(rules: readonly Rule[], nearer: readonly Overrides[], all: readonly Overrides[]): Rule[] {
  let isReordered = false;
  const changed = rules.flatMap((rule): Rule | Rule[] => {
    const override = isLocked(rule) ? undefined : overrideOf(rule, isShipped(rule) ? all : nearer);
    if (override === "off") return [];
    if (!override || !isGuard(rule)) return rule;
    isReordered = true;
    return withAction(rule, override);
  });
  return isReordered ? withDenialsFirst(changed) : changed;
}

/** The guards that these overrides set to ask or deny. */
export function tightened(rules: readonly Rule[], overrides: Overrides): Rule[] {
  return rules.filter(isGuard).flatMap((rule) => {
    const override = overrideOf(rule, [overrides]);
    return override && override !== "off" && SEVERITY[override] >= SEVERITY[rule.action]
      ? withAction(rule, override)
      : [];
  });
}
