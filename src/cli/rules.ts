import { type LayerKind, rulesIn, type SourcedRule } from "../engine/layer.ts";
import { printable } from "../engine/message.ts";
import { nameOfRule } from "../engine/rule.ts";
import { type CommonOptions, openConfig, warnAbout } from "./context.ts";
import { colour, print, printJson, verdictLabel } from "./output.ts";
import { showProgram } from "./show-program.ts";

const LAYERS: Readonly<Record<LayerKind, string>> = {
  machine: "machine: its asks and denies hold against every config",
  locked: "locked: these hold against every config",
  waiting: "waiting: only asks and denies hold",
  project: "project",
  global: "global",
  default: "default",
};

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
  const all = rulesIn([...config.policy.floor, ...config.policy.ordered]);
  if (options.json) {
    return printJson(
      all.map(({ rule, source, layer }) => ({
        ...rule,
        name: nameOfRule(rule),
        source,
        layer,
        waiting: layer === "waiting",
      })),
    );
  }
  for (const [index, entry] of all.entries()) {
    if (entry.source !== all[index - 1]?.source || entry.layer !== all[index - 1]?.layer)
      print(`${colour.bold(printable(entry.source))} (${LAYERS[entry.layer ?? "default"]})`);
    print(lineOf(entry));
  }
  const active = new Set(all.map(({ rule }) => rule.name));
  const off = config.files.flatMap(({ overrides, trusted }) =>
    Object.keys(trusted ? overrides : {}).filter((name) => overrides[name] === "off" && !active.has(name)),
  );
  if (off.length) print(`${colour.bold("Turned off:")} ${printable([...new Set(off)].join(", "))}`);
}
