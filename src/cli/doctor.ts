import { printable } from "../engine/message.ts";
import { diagnose } from "../install/doctor.ts";
import { missingPrograms } from "../install/missing-programs.ts";
import { type CommonOptions, openConfig } from "./context.ts";
import { colour, print, printJson } from "./output.ts";

export async function doctor(options: CommonOptions): Promise<void> {
  const config = await openConfig(options);
  const { working, defects, notes } = diagnose(config);
  defects.push(...missingPrograms(config));
  if (defects.length) process.exitCode = 1;
  if (options.json) return printJson({ working, findings: defects, notes });
  for (const line of working) print(`${colour.green("answers")}  ${printable(line)}`);
  for (const note of notes) print(`   ${colour.dim("note")}  ${printable(note)}`);
  for (const { problem, fix = "" } of defects)
    print(`${colour.red("problem")}  ${printable(problem)}`, `    fix  ${printable(fix)}`);
}
