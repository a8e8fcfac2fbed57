import { has } from "../invocation.ts";
import { HELP, type Programs } from "../program.ts";

const KILLS = "-9 -KILL -SIGKILL -kill -s=9|KILL|SIGKILL|kill";
const SIGNALS = "-s -n -signal <text>, -9, -KILL, -SIGKILL, -kill, -0, -1, -l";

/** Names that also fit the user's own editors, shells and servers. */
const COMMON_PROCESSES =
  "node python python3 java ruby bun bash zsh sh ssh sshd docker postgres code chrome claude tmux .";

const POWER = "poweroff reboot halt kexec suspend hibernate rescue emergency";

/** Programs that stop processes, services or the machine. */
export const programs: Programs = {
  kill: {
    // The process -1 stands for all of them.
    does: ({ args }) => (args.at(-1)?.shape === "-1" ? "destroy" : undefined),
    syntax: "single-dash",
    options: SIGNALS,
    operands: "text...",
    when: { [`${KILLS} 1`]: { does: "destroy" } },
  },
  pkill: {
    syntax: "single-dash",
    options: `${SIGNALS}, -u -U <text>`,
    operands: "text...",
    when: { [`${KILLS} -u ${COMMON_PROCESSES}`]: { does: "destroy" } },
  },
  "killall killall5": {
    does: (invocation) => (has(invocation, "-l -0") ? undefined : "destroy"),
    syntax: "single-dash",
    options: SIGNALS,
    operands: "text...",
  },
  "shutdown reboot halt poweroff": {
    does: (invocation) => (has(invocation, "-c") ? undefined : "administer"),
    options: "-c",
  },
  "init telinit": { subcommands: { "0 1 6": { does: "administer" } } },
  systemctl: {
    options:
      "-H --host <text>, -M --machine <text>, -t --type <text>, -p --property <text>, -s --signal <text>, --user, --dry-run",
    subcommands: { [`stop disable mask kill isolate restart ${POWER}`]: { does: "administer" } },
  },
  loginctl: { subcommands: { [POWER]: { does: "administer" } } },
  launchctl: { subcommands: { "stop unload bootout remove disable reboot": { does: "administer" } } },
  "service rc-service": { when: { "stop restart": { does: "administer" } } },
  brew: { options: HELP, subcommands: { services: { subcommands: { "stop kill": { does: "administer" } } } } },
  pm2: { subcommands: { kill: { does: "administer" }, "delete stop": { when: { all: { does: "administer" } } } } },
};
