import type { Action } from "../engine/rule.ts";
import { runsCommands } from "../tools/index.ts";
import type { AuditRecord, AuditStep } from "./audit.ts";
import type { Outcome } from "./outcomes.ts";

export type Counts = Record<Action, number>;

export interface Ranked {
  readonly name: string;
  readonly count: number;
}

export interface Statistics {
  readonly calls: number;
  readonly verdicts: Counts;
  /** Of shell commands, since other tools are mostly left to the client. From 0 to 1. */
  readonly approvalRate: number;
  readonly days: readonly { readonly day: string; readonly commands: number; readonly approvalRate: number }[];
  /** Where the client has said how a call ended. */
  readonly outcomes: Readonly<Record<Outcome, number>>;
  /** The asks after which the call ran. */
  readonly acceptedPrompts: number;
  readonly topRules: readonly Ranked[];
  readonly topPromptCauses: readonly Ranked[];
}

export function noCounts(): Counts {
  return { allow: 0, pass: 0, ask: 0, deny: 0 };
}

export class Tally {
  private readonly counts = new Map<string, number>();

  /** Counts each different name once. */
  add(names: readonly string[]): void {
    for (const name of new Set(names)) this.counts.set(name, (this.counts.get(name) ?? 0) + 1);
  }

  top(count = 10): Ranked[] {
    return [...this.counts]
      .sort((a, b) => b[1] - a[1])
      .slice(0, count)
      .map(([name, times]) => ({ name, count: times }));
  }
}

function causeOf({ kind, program, subcommand, detail, rule, text }: AuditStep): string {
  if (rule && rule !== "unmatched") return rule;
  if (kind === "file") return `${program ?? "a redirect"} ${detail?.split(" ")[0]} a file`;
  if (kind !== "run") return `${kind} command`;
  const second = subcommand ?? /^\S+ ([a-z][a-z-]*)(?: |$)/.exec(text)?.[1];
  return second ? `${program} ${second}` : String(program);
}

export async function statisticsOf(batches: AsyncIterable<readonly AuditRecord[]>): Promise<Statistics> {
  const verdicts = noCounts();
  const outcomes = { ran: 0, failed: 0 };
  let acceptedPrompts = 0;
  const days = new Map<string, { commands: number; approved: number }>();
  const [rules, causes] = [new Tally(), new Tally()];
  for await (const records of batches) {
    for (const { verdict, time, tool, steps, event, outcome } of records) {
      // An approval event repeats a call that has been counted.
      if (event === "approval") continue;
      verdicts[verdict]++;
      if (outcome) outcomes[outcome]++;
      if (outcome && verdict === "ask") acceptedPrompts++;
      rules.add(steps.flatMap(({ rule, action }) => (action === verdict && rule) || []));
      if (verdict === "ask" || (verdict === "pass" && runsCommands(tool)))
        causes.add(steps.filter(({ action }) => action === verdict).map(causeOf));
      if (!runsCommands(tool)) continue;
      const { commands = 0, approved = 0 } = days.get(time.slice(0, 10)) ?? {};
      days.set(time.slice(0, 10), { commands: commands + 1, approved: approved + Number(verdict === "allow") });
    }
  }
  const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
  const all = [...days].sort(([a], [b]) => a.localeCompare(b));
  return {
    calls: sum(Object.values(verdicts)),
    verdicts,
    approvalRate: sum(all.map(([, { approved }]) => approved)) / (sum(all.map(([, { commands }]) => commands)) || 1),
    days: all.map(([day, { commands, approved }]) => ({ day, commands, approvalRate: approved / commands })),
    outcomes,
    acceptedPrompts,
    topRules: rules.top(),
    topPromptCauses: causes.top(),
  };
}
