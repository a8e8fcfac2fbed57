import { has } from "./invocation.ts";
import { printsDate, printsEcho, printsFormat, printsName, printsNothing } from "./printing.ts";
import type { Programs } from "./program.ts";

/** Shell builtins, and programs that report on or control the machine. */
export const systemPrograms: Programs = {
  echo: { syntax: "none", inert: true, prints: printsEcho },
  printf: { syntax: "none", inert: true, prints: printsFormat },
  "cd chdir true false : test [ exit return break continue shift sleep wait let read mapfile readarray getopts trap": {
    syntax: "none",
    inert: true,
    prints: printsNothing,
  },
  "pushd popd": { inert: true },
  "export local declare typeset readonly unset set": {
    inert: true,
    prints: (invocation, surroundings) =>
      invocation.operands.length ? printsNothing(invocation, surroundings) : undefined,
  },
  "whoami nproc seq": {
    inert: true,
    prints: (invocation, surroundings) =>
      has(invocation, "-f -s --format --separator") ? undefined : printsName(invocation, surroundings),
  },
  "type id groups uname uptime free tty locale getconf expr cal who sw_vers printenv alias man help": { inert: true },
  date: {
    abbreviates: true,
    options:
      "-d --date <text>, -s --set <opaque>, -f --file <read>, -r --reference <list>, -I --iso-8601 [text], -v <text>",
    prints: printsDate,
  },
  ps: { options: "-o -O --format <text>, -p --pid <text>, -C <text>, -u -U --user <text>, --sort <text>" },
  "pgrep lsof ss netstat hostname": {},
  "kill pkill killall": { syntax: "single-dash", options: "-s -n -signal <text>" },
  systemctl: {
    options:
      "-H --host <text>, -M --machine <text>, -t --type <text>, -p --property <text>, -s --signal <text>, --dry-run",
  },
  crontab: { options: "-u <text>" },
};
