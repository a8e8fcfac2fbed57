import { doubt, type Effect } from "../../languages/effect.ts";
import type { Surroundings } from "../../languages/reader.ts";
import { windowsPath } from "../../languages/windows/paths.ts";
import { joinWords, sourcesOf, unknown, type Word, word } from "../../text/word.ts";
import { scriptEffects } from "../effects.ts";
import { has, type Invocation, type Option, plainInvocation, valuesOf } from "../invocation.ts";
import type { Program } from "../program.ts";
import { allOptionsIn } from "../tables.ts";

// How PowerShell and cmd read their own command lines.

/** An option may be cut short. Where several start alike, the first in the table wins. */
export function parsePowerShell(program: string, facts: Program, args: readonly Word[]): Invocation {
  const known = allOptionsIn(facts.options ?? "");
  const options: Option[] = [];
  const invocation = { ...plainInvocation(program, facts, args), options };
  let unlisted: string | undefined;
  for (let at = 0; at < args.length; at++) {
    const { shape = "" } = args[at] ?? {};
    const typed = /^(?:--?|\/\/?)([a-z]+)$/i.exec(shape)?.[1]?.toLowerCase();
    const found = typed
      ? known.find(({ names }) => names.some((name) => name.toLowerCase().startsWith(`-${typed}`)))
      : undefined;
    const role = typed ? found?.role : program === "pwsh" ? "script" : "code";
    if (role === "code" || role === "script")
      return { ...invocation, doubt: unlisted, restRole: role, rest: args.slice(typed ? at + 1 : at) };
    options.push({
      names: found?.names ?? [shape],
      value: found?.role && args[++at],
      role: found?.role,
      listed: found !== undefined,
    });
    if (!found) unlisted ??= `\`${program} ${shape}\` is not listed`;
  }
  return { ...invocation, doubt: unlisted };
}

function codeOfPowerShell(invocation: Invocation, surroundings: Surroundings): Effect[] {
  const { rest, restRole } = invocation;
  const language = "powershell";
  const encoded = valuesOf(invocation, "-EncodedCommand").flatMap(({ value, from }): Effect[] => [
    doubt("its code is encoded"),
    {
      kind: "code",
      language,
      text: value === undefined ? unknown(from) : word(Buffer.from(value, "base64").toString("utf16le")),
    },
  ]);
  const [first, ...args] = rest;
  if (!first) return encoded;
  if (restRole === "code" && first.shape !== "-")
    return [...encoded, { kind: "code", language, text: joinWords(rest, " ") }];
  return [
    ...encoded,
    ...scriptEffects([word(windowsPath(first.shape, surroundings), first.from), ...args], { language }, surroundings),
  ];
}

export function powerShellEffects(invocation: Invocation, surroundings: Surroundings): Effect[] {
  const [start] = valuesOf(invocation, "-WorkingDirectory");
  if (!start) return codeOfPowerShell(invocation, surroundings);
  const { directory } = surroundings.enter(word(windowsPath(start.shape, surroundings)));
  const effects = codeOfPowerShell(invocation, surroundings.at(directory));
  return [doubt("it starts in another directory"), ...effects.map((effect) => ({ ...effect, cwd: word(directory) }))];
}

export function parseCmd(program: string, facts: Program, args: readonly Word[]): Invocation {
  const at = args.findIndex(({ shape }) => /^(?:\/\/?[a-z](?::\w+)?)*?\/\/?[ckr]/i.test(shape));
  const [, before = "", attached = ""] = /^(.*?\/[ckr])(.*)/is.exec(args[at]?.shape ?? "") ?? [];
  const switches =
    `${joinWords(args.slice(0, at < 0 ? undefined : at), " ").shape} ${before}`.toLowerCase().match(/[^\s/]+/g) ?? [];
  const options = switches.map(
    (name): Option => ({ names: [`-${name}`], value: undefined, role: undefined, listed: /^[cdsq]$/.test(name) }),
  );
  const unlisted = options.find(({ listed }) => !listed)?.names[0];
  const rest = at < 0 ? [] : [...(attached ? [word(attached, args[at]?.from)] : []), ...args.slice(at + 1)];
  const invocation = {
    ...plainInvocation(program, facts, args),
    options,
    doubt: unlisted && `\`cmd /${unlisted.slice(1)}\` is not listed`,
  };
  return at < 0 ? invocation : { ...invocation, rest, restRole: "code" };
}

const DELETES = /(?:^|[\s&|("@])(?:rd|rmdir|del|erase|robocopy|remove-item)(?:\.exe)?[\s/]/i;

const PLAINLY_QUOTED = /(?<=\s)"(?:\.\\)?\.?\w(?:[\w.\\-]*\w)?"(?=\s|$)/g;

export function cmdEffects(invocation: Invocation, { inWindowsShell }: Surroundings): Effect[] {
  const { rest } = invocation;
  if (!rest.length) return [];
  // The shell that starts it quotes each argument that holds a space. Then cmd drops the first quote and the last.
  const line = rest.map(({ shape }) => (/\s|^$/.test(shape) ? `"${shape}"` : shape)).join(" ");
  const keepsQuotes =
    !has(invocation, "-s") && /^"[^"&<>()@^|]+\.(?:exe|bat|cmd)"[^"]*$/i.test(line) && /^"(?:[a-z]:)?[\\/]/i.test(line);
  const text = keepsQuotes ? line : line.replace(/^"(.*)"([^"]*)$/s, "$1$2");
  const code: Effect = { kind: "code", language: "cmd", text: word(text, sourcesOf(rest)) };
  if (!rest.some(({ shape }) => shape.includes('"'))) return [code];
  // Most callers pass a quote on as `\"`, which cmd takes for the root of the drive and then a quote.
  const cause = "its quotes may reach cmd with backslashes before them, which changes the paths";
  // PowerShell and cmd pass on the quotes around a plain name as they are.
  const arePlain = inWindowsShell && rest.every(({ shape }) => !shape.replace(PLAINLY_QUOTED, "").includes('"'));
  return [code, DELETES.test(text) && !arePlain ? { kind: "unreadable", cause } : doubt(cause)];
}
