import { check as examine } from "../authoring/check/check.ts";
import { unreadConfigs } from "../authoring/check/unread-configs.ts";
import { printable } from "../engine/message.ts";
import { describeProblem } from "../engine/policy.ts";
import { type CommonOptions, openConfig } from "./context.ts";
import { colour, counted, print, printJson } from "./output.ts";

export async function check(options: CommonOptions & { readonly strict?: boolean }): Promise<void> {
  const config = await openConfig(options);
  const report = examine(config);
  const { errors, warnings, rules, examples } = report;
  const configs = [...new Set(config.files.map(({ path }) => path))];
  warnings.push(...unreadConfigs(config));
  if (errors.length || (options.strict && warnings.length)) process.exitCode = 1;
  if (options.json) return printJson({ configs, ...report });
  for (const problem of errors) print(`${colour.red("error")}    ${printable(describeProblem(problem))}`);
  for (const problem of warnings) print(`${colour.yellow("warning")}  ${printable(describeProblem(problem))}`);
  const checked = `${counted(configs.length, "config")}, ${counted(rules, "rule")}, ${counted(examples, "example")}`;
  print(`${checked}: ${counted(errors.length, "error")}, ${counted(warnings.length, "warning")}`);
}
