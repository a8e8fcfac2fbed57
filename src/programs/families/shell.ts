import type { Surroundings } from "../../languages/reader.ts";
import { nameOf } from "../../text/paths.ts";
import { joinWords, NAME, unknown, type Word, word } from "../../text/word.ts";
import { scriptEffects } from "../effects.ts";
import { has, type Invocation } from "../invocation.ts";
import { lines, printsEcho, printsFormat, printsNothing } from "../printing.ts";
import { allWith, HELP, type Program, type Programs, TRACES } from "../program.ts";

const printsSettings: Program["prints"] = (invocation, surroundings) =>
  invocation.operands.length ? printsNothing(invocation, surroundings) : undefined;

/** Without operands these print every variable. */
const setsNames: Program["does"] = ({ operands }) => (operands.length ? "inspect" : undefined);

function listed(invocation: Invocation): string[] {
  const names = invocation.operands.map(({ shape }) => shape);
  if (names.length) return has(invocation, "-p") ? names : [];
  return has(invocation, "-f -F") ? [] : ["*"];
}

function traced({ args }: Invocation): string[] {
  return args.some(({ shape }) => /^-[a-z]*[xv][a-z]*$|^xtrace$/.test(shape)) ? [TRACES] : [];
}

/** Other options export every variable, print each command with its secrets, or change how the line is read. */
const setsOptions: Program["does"] = ({ args }) => {
  const text = joinWords(args, " ").shape;
  const isListed = /^(?: ?[-+](?:[eufE]*o (?:pipefail|errexit|nounset|errtrace|noglob)|[eufE]+))+$/.test(text);
  return isListed ? "inspect" : undefined;
};

/** A virtual environment's script only puts its own programs first, which count as the project's packages anyway. */
function isVirtualEnvironment(script: Word | undefined): boolean {
  return /(?:^|\/)(?:\.?v?env|\.venv[\w.-]*)\/bin\/activate$/.test(script?.shape ?? "");
}

const VERSION_MANAGERS =
  /^(?:\.cargo\/env|\.nvm\/nvm\.sh|\.asdf\/asdf\.sh|\.sdkman\/bin\/sdkman-init\.sh|\.ghcup\/env|(?:miniconda3|anaconda3|miniforge3)\/etc\/profile\.d\/conda\.sh)$/;

/** A version manager's own script, where its installer puts it, is as much the user's as the programs on the PATH. */
function loadsVersionManager({ rest: [script, ...args] }: Invocation, surroundings: Surroundings): boolean {
  const [path = "", home] = [script?.value, `${surroundings.home}/`];
  return (
    !args.length &&
    path.startsWith(home) &&
    VERSION_MANAGERS.test(path.slice(home.length)) &&
    !surroundings.isChanged(path)
  );
}

const sourcing: Program = {
  language: "bash or zsh",
  operands: "script",
  ownsCommand: true,
  builtin: true,
  does: (invocation, surroundings) => {
    if (loadsVersionManager(invocation, surroundings)) return "inspect";
    return isVirtualEnvironment(invocation.rest[0]) ? "check" : undefined;
  },
  effects: (invocation, surroundings) => {
    const { rest } = invocation;
    if (loadsVersionManager(invocation, surroundings)) return [];
    return scriptEffects(rest, { language: "bash or zsh", apart: isVirtualEnvironment(rest[0]) }, surroundings);
  },
};

const SHELL: Program = {
  language: "shell",
  options: `-c, -e, -u, -x, -v, -l --login, -o <pipefail|errexit|nounset|xtrace>, -O <opaque>, -s, -n, --noprofile, --norc, --posix, --rcfile --init-file <opaque>, ${HELP}`,
  operands: "script",
  showsVariables: (invocation) => (has(invocation, "-x -v") ? [TRACES] : []),
  obeys: "BASH_* ENV SHELLOPTS BASHOPTS POSIXLY* PROMPT_COMMAND ZDOTDIR",
  when: {
    "-c": { operands: "code" },
    "-s": { operands: "text..." },
    "-n": { does: "inspect", operands: "read...", language: undefined, transparent: false },
  },
};

/** If `mktemp` fails it prints nothing, and `cd ""` stays where it is. So this may print the project's directory. */
function printsDirectory(_: Invocation, { cwd, isFollowed }: Surroundings): Word {
  return lines([!isFollowed && cwd.startsWith("/tmp/") && nameOf(cwd).includes(NAME) ? unknown() : word(cwd)]);
}

/** The shell's own commands. What they do to the shell is in `languages/shell/builtins.ts`. */
export const programs: Programs = {
  ...allWith(
    { builtin: true, inert: true },
    {
      echo: { does: "inspect", syntax: "none", echoes: true, prints: printsEcho },
      printf: { does: "inspect", syntax: "none", echoes: true, prints: printsFormat },
      "cd true false : test [ exit return break continue shift sleep wait let read": {
        does: "inspect",
        syntax: "none",
        prints: printsNothing,
      },
      "chdir mapfile readarray getopts trap": { syntax: "none", prints: printsNothing },
      "pushd popd type": { does: "inspect" },
      pwd: { does: "inspect", prints: printsDirectory },
      export: { does: setsNames, inert: false, prints: printsSettings, showsVariables: listed },
      "local unset": { does: setsNames, inert: false, prints: printsSettings },
      "declare typeset readonly": { prints: printsSettings, showsVariables: listed },
      set: {
        does: setsOptions,
        prints: printsSettings,
        showsVariables: (invocation) => (invocation.args.length ? traced(invocation) : ["*"]),
      },
      "alias help hash shopt history": {},
    },
  ),
  eval: { transparent: true, operands: "shell" },
  "source .": sourcing,
  "bash sh dash": { ...SHELL, transparent: true },
  // They are read to find what they run, but never approved on that reading.
  zsh: { ...SHELL, language: "bash or zsh" },
  "ksh ash mksh fish csh tcsh": SHELL,
};
