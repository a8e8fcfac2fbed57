import { rulesIn, type SourcedRule } from "../engine/layer.ts";
import { printable } from "../engine/message.ts";
import { nameOfRule } from "../engine/rule.ts";
import { type CommonOptions, openConfig, warnAbout } from "./context.ts";
import { colour, print, printJson, verdictLabel } from "./output.ts";
import { showProgram } from "./show-program.ts";

function lineOf({ rule }: SourcedRule): string {
  const name = printable(nameOfRule(rule)).padEnd(30);
  return typeof rule === "function"
    ? `  code   ${name}`
    : `  ${verdictLabel(rule.action)}  ${name} ${colour.dim(printable(rule.description ?? rule.reason ?? ""))}`;
}

export async function rules(options: CommonOptions & { readonly program?: string }): Promise<void> {
  const config = await openConfig(options);
  warnAbout(config);
  if (options.program !== undefined) return showProgram(options.program, config.policy.programs, options.json);
  const waiting = rulesIn(config.policy.floor);
  const all = [...waiting, ...rulesIn(config.policy.ordered)];
  if (options.json) {
    return printJson(
      all.map(({ rule, source }, index) => ({
        ...rule,
        name: nameOfRule(rule),
        source,
        waiting: index < waiting.length,
      })),
    );
  }
  for (const [index, entry] of all.entries()) {
    if (entry.source !== all[index - 1]?.source)
      print(
        colour.bold(printable(entry.source)) + (index < waiting.length ? " (waiting: only asks and denies hold)" : ""),
      );
    print(lineOf(entry));
  }
}
