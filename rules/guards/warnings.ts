import { guards } from "../preset.ts";

export const warnings = guards("warnings", [
  {
    name: "warn-git-branch-delete",
    tool: "Bash",
    match: { program: "git", subcommand: "branch", option: ["-D", "--delete --force"] },
    action: "ask",
    reason: "This deletes the branch even if its commits are nowhere else.",
    instead: "git branch -d NAME",
    examples: { match: ["git branch -D spike", "git branch -df spike"], noMatch: ["git branch -d merged"] },
  },
  {
    name: "warn-git-stash-drop",
    tool: "Bash",
    match: { program: "git", subcommand: "stash drop|clear" },
    action: "ask",
    reason: "This throws stashed work away. A stash costs nothing, so leave it.",
    examples: { match: ["git stash drop", "git stash clear"], noMatch: ["git stash pop"] },
  },
  {
    name: "warn-kill-signal",
    tool: "Bash",
    match: [
      { program: "kill|pkill", option: ["-9|-KILL|-SIGKILL|-kill", "-s=9|KILL|SIGKILL|kill"] },
      { program: "kill", args: "{-1,1}" },
      { program: "kill", option: "-1", maxArgs: 0 },
      { program: "killall|killall5", not: { option: "-l|-0" } },
      { program: "pkill", option: "-u|-U" },
      {
        program: "pkill",
        args: "{node,python,python3,java,ruby,bun,bash,zsh,sh,ssh,sshd,docker,postgres,code,chrome,claude,tmux,.}",
      },
      { program: "tmux", subcommand: "kill-server", not: { option: "-L|-S" } },
    ],
    action: "ask",
    reason: "This gives no chance to save, or hits processes that are not yours. Send a plain kill to one process.",
    instead: "kill PID",
    examples: {
      match: ["kill -9 4242", "kill -s KILL 4242", "killall node", "pkill node"],
      noMatch: ["kill 4242", "kill -0 4242", "pkill -f 'vite --port 5173'"],
    },
  },
  {
    name: "warn-service-stop",
    tool: "Bash",
    match: [
      { program: "systemctl", subcommand: "stop|disable|mask|kill|isolate|restart" },
      { program: "service|rc-service", args: "{stop,restart}" },
      { program: "launchctl", subcommand: "stop|unload|bootout|remove|disable" },
      { program: "brew", subcommand: "services stop|kill" },
      { program: "pm2", subcommand: ["kill", "delete|stop all"] },
    ],
    action: "ask",
    reason: "Other work may depend on this service. Ask the user first.",
    examples: { match: ["systemctl stop nginx", "service postgresql stop"], noMatch: ["systemctl status nginx"] },
  },
]);
