import { type Effect, exporting, OPAQUE } from "../languages/effect.ts";
import type { Surroundings } from "../languages/reader.ts";
import { joinWords, UNKNOWN, unknownWords, type Word, word } from "../text/word.ts";
import { substituted } from "./find.ts";
import { has, type Invocation, valuesOf } from "./invocation.ts";
import { allWith, type Program, type Programs } from "./program.ts";

const MAX_ITEMS_RUN_SINGLY = 200;

/** For wrappers that take `NAME=value` words before the command. */
function withAssignments(invocation: Invocation, { variables }: Surroundings): Effect[] {
  const { rest } = invocation;
  const [split] = valuesOf(invocation, "--split-string");
  if (split) return [OPAQUE, { kind: "code", language: "shell", text: joinWords([split, ...rest], " ") }];
  const start = rest.findIndex(({ shape }) => shape !== "-" && !/^\w+=/.test(shape));
  if (start < 0) return [];
  const assigned = rest.slice(0, start).flatMap(({ shape, from }) => {
    const equals = shape.indexOf("=");
    return equals < 0 ? [] : [[shape.slice(0, equals), word(shape.slice(equals + 1), from)] as const];
  });
  const place = invocation.facts?.runsIn;
  return [{ kind: "run", words: rest.slice(start), variables: exporting(variables, assigned), place }];
}

function itemsOf(input: Word | undefined, wholeLines: boolean): Word[] {
  if (!input) return [unknownWords()];
  // Without -0 or -d, xargs reads quotes and backslashes in its input.
  const items = input.shape
    .replace(/["'\\]/g, "")
    .split(wholeLines ? /\n/ : /\s/)
    .filter(Boolean);
  return items.map((item) => ({ ...word(item, input.from), splits: item.includes(UNKNOWN) }));
}

function xargs(invocation: Invocation, { stdin }: Surroundings): Effect[] {
  const command = invocation.rest.length ? invocation.rest : [word("echo")];
  const placeholder = has(invocation, "-I --replace")
    ? (valuesOf(invocation, "-I --replace")[0]?.shape ?? "{}")
    : undefined;
  const input = has(invocation, "--arg-file --delimiter") ? undefined : stdin;
  const items = itemsOf(input, placeholder !== undefined || has(invocation, "--null"));
  const singly = has(invocation, "--max-args --max-lines") && items.length > 1;
  if (!placeholder && !singly) return [{ kind: "run", words: [...command, ...items], stdin: "none" }];
  const each = items.length && items.length <= MAX_ITEMS_RUN_SINGLY ? items : [unknownWords(stdin?.from)];
  return each.map((item) => ({
    kind: "run",
    words: placeholder ? substituted(command, placeholder, item) : [...command, item],
    stdin: "none",
  }));
}

function parallel({ rest }: Invocation, { stdin }: Surroundings): Effect[] {
  const split = rest.findIndex(({ shape }) => shape.startsWith(":::"));
  const command = split < 0 ? rest : rest.slice(0, split);
  const items = split < 0 ? itemsOf(stdin, true) : rest.slice(split).filter(({ shape }) => !shape.startsWith(":::"));
  const template = command.some(({ shape }) => shape.includes("{}")) ? command : [...command, word("{}")];
  return items.map((item) => ({
    kind: "code",
    language: "shell",
    text: joinWords(substituted(template, "{}", item), " "),
  }));
}

const assigning: Program = { operands: "command", ownsCommand: true, effects: withAssignments };

const shell: Program = {
  language: "shell",
  options:
    "-c, -e, -u, -x, -v, -l --login, -o <text>, -O <opaque>, -s, -n, --noprofile, --norc, --posix, --rcfile --init-file <opaque>",
  operands: "script",
  when: {
    "-c": { operands: "code" },
    "-s": { operands: "text..." },
    "-n": { operands: "read...", language: undefined, transparent: false },
  },
};

/** Programs whose job is to run another. */
export const wrapperPrograms: Programs = {
  ...allWith(
    { transparent: true, operands: "command", abbreviates: true },
    {
      "timeout gtimeout": {
        options: "-s --signal <text>, -k --kill-after <text>, --foreground, --preserve-status, -v --verbose",
        operands: "text command",
      },
      env: {
        ...assigning,
        options: "-i --ignore-environment, -u --unset <text>, -C --chdir <chdir>, -S --split-string <text>",
      },
      "cross-env": { ...assigning, runsIn: "npm" },
      nice: { options: "-n --adjustment <text>, -0, -1, -5, -9" },
      ionice: { options: "-c --class <text>, -n --classdata <text>" },
      stdbuf: { options: "-i --input <text>, -o --output <text>, -e --error <text>" },
      time: { options: "-p --portability, -v --verbose, -l, -f --format <text>, -o --output <overwrite>" },
      command: { options: "-p, -v -V", when: { "-v": { operands: "text...", transparent: false, inert: true } } },
      exec: { options: "-a <opaque>" },
      "builtin nohup noglob nocorrect - unbuffer chronic": {},
      caffeinate: { options: "-d, -i, -m, -s, -u, -t <text>, -w <text>" },
      xargs: {
        options: `-0 --null, -I -J <text>, -i --replace [text], -n --max-args <text>, -L --max-lines <text>, -P --max-procs <text>, -r --no-run-if-empty,
          -d --delimiter <text>, -a --arg-file <read>, -s --max-chars <text>, -E <text>, -t --verbose`,
        ownsCommand: true,
        effects: xargs,
      },
    },
  ),
  eval: { transparent: true, operands: "shell" },
  "bash sh dash": { ...shell, transparent: true },
  // Read as bash to find what they run, but never approved on that reading.
  zsh: { ...shell, language: "bash or zsh" },
  "ksh ash mksh fish csh tcsh": shell,
  "source .": { language: "shell", operands: "script" },
  "setsid busybox toybox valgrind catchsegv firejail proxychains proxychains4 torsocks arch xvfb-run rlwrap systemd-run unshare":
    { operands: "command" },
  "strace ltrace": { options: "-o <overwrite>, -e <text>, -p <text>, -s <text>", operands: "command" },
  "repeat chroot taskset chrt": { operands: "text command" },
  flock: { options: "-w --timeout <text>, -c --command <shell>", operands: "write command" },
  watch: { options: "-n --interval <text>", operands: "shell" },
  entr: { operands: "command", when: { "-s": { operands: "shell" } } },
  script: { options: "-c --command <shell>", operands: "overwrite command" },
  parallel: {
    options: "-j --jobs <text>, -n <text>, -N <text>, --colsep <text>",
    operands: "command",
    ownsCommand: true,
    effects: parallel,
  },
  "concurrently hyperfine": {
    options:
      "-n --names <text>, -c --prefix-colors <text>, -w --warmup <text>, -r --runs <text>, -p --prepare <shell>, --export-json <overwrite>",
    effects: ({ operands }) => operands.map((text) => ({ kind: "code", language: "shell", text })),
  },
  "dotenv dotenv-cli dotenvx env-cmd": {
    options: "-e <text>, -f <text>, -v <text>",
    operands: "command",
    subcommands: { run: { operands: "command" } },
  },
  "doppler op infisical": {
    subcommands: {
      run: {
        options: "-p --project <text>, -c --config <text>, --env <text>, --env-file <text>, --command <shell>",
        operands: "command",
      },
    },
  },
  "aws-vault direnv": { subcommands: { exec: { operands: "text command" } } },
  "mise rtx": {
    subcommands: {
      "exec|x": {
        options: "-c --command <shell>",
        effects: ({ operands, dashesAt }) =>
          dashesAt === undefined ? [] : [{ kind: "run", words: operands.slice(dashesAt) }],
      },
      "run|r": { operands: "text" },
    },
  },
  "asdf rbenv pyenv": { subcommands: { exec: { operands: "command" } } },
  "nix-shell": { options: "--run --command <shell>" },
  nix: { options: "-c --command <command>" },
  tmux: {
    options: "-L <text>, -S <text>, -f <text>, -t <text>",
    subcommands: {
      "list-sessions|ls list-windows|lsw list-panes|lsp has-session|has": { options: "-F <text>, -a, -s" },
      "new-session new new-window neww split-window splitw": {
        options: "-s <text>, -n <text>, -c <chdir>, -x <text>, -y <text>, -e <text>, -F <text>, -l <text>",
        operands: "shell",
      },
    },
  },
  "sudo sudo-rs doas pkexec run0": {
    ...assigning,
    options:
      "-u --user <text>, -g --group <text>, -C <text>, -D --chdir <chdir>, -h --host <text>, -p --prompt <text>, -U <text>",
  },
  "su runuser": { options: "-c --command <shell>, -s --shell <text>, -u <text>" },
  sshpass: { options: "-p <text>, -f <text>", operands: "command" },
  "ssh autossh": {
    options: `-p <text>, -i <text>, -l <text>, -o <text>, -F <text>, -J <text>, -L <text>, -R <text>, -D <text>, -W <text>, -b <text>,
      -c <text>, -E <write>, -e <text>, -m <text>, -O <text>, -S <text>`,
    operands: "text shell",
    language: "shell",
    runsIn: "host",
  },
  vagrant: { options: "-c --command <shell>", runsIn: "host" },
};
