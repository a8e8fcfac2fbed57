import { ADMINISTERS, group, inspect, REVEALS } from "../entries.ts";
import { HELP, type Program, type Programs } from "../program.ts";

/** With no verb, it lists. A lone `s` is not listed, since for a link it means `set`. */
const ipObject: Program = inspect("", {
  subcommands: {
    "show|sh|list|ls|lst get": inspect(),
    "add del|delete|d flush set change replace append": ADMINISTERS,
  },
});

const FIREWALLS: Programs = {
  "iptables ip6tables iptables-nft iptables-legacy ebtables arptables": {
    options: `-L --list, -S --list-rules, -n --numeric, -v --verbose, -x --exact, --line-numbers, -t --table <text>, -w --wait, -F --flush, -X --delete-chain,
      -P --policy, -A --append, -I --insert, -D --delete, -R --replace, ${HELP}`,
    when: { "--list --list-rules": inspect(), "-F -X -P -A -I -D -R": ADMINISTERS },
  },
  "iptables-save ip6tables-save": inspect("-c --counters, -t --table <text>"),
  "iptables-restore ip6tables-restore": { ...ADMINISTERS, options: "-t --test", dryRun: "--test" },
  nft: {
    // Its words are joined into a script, in which a semicolon starts another command.
    does: ({ operands }) => {
      const script = operands.map(({ shape }) => shape).join(" ");
      if (/(?:^|[;\n])\s*(?:flush|delete|destroy|reset|add|insert|replace|create)\b/.test(script)) return "administer";
      return /^list [\w -]+$/.test(script) ? "inspect" : undefined;
    },
    options: "-a --handle, -n --numeric, -j --json, -s --stateless, -c --check, -f --file <read>",
    dryRun: "--check",
    when: { "--file": ADMINISTERS },
  },
  ufw: group(
    {
      "status show version": inspect(),
      app: group({ "list info": inspect() }),
      "enable disable reset delete allow deny reject limit default insert prepend route": ADMINISTERS,
    },
    `--force, --dry-run, ${HELP}`,
  ),
  "firewall-cmd": {
    does: ({ options, operands }) => {
      const names = options.flatMap((option) => option.names).filter((name) => !/^--(?:zone|permanent)$/.test(name));
      if (names.some((name) => /^--(?:add|remove|set|delete|change|panic-on|complete-reload|reset)/.test(name)))
        return "administer";
      return names.length &&
        !operands.length &&
        names.every((name) => /^--(?:state$|list-|get-|query-|info-)/.test(name))
        ? "inspect"
        : undefined;
    },
    inert: true,
    options: "--zone <text>, --permanent",
  },
  pfctl: {
    options: "-s <text>, -v, -a <text>, -n, -d, -e, -F <text>, -f <read>, -k <text>",
    dryRun: "-n",
    when: { "-s": inspect(), "-d -e -F -f -k": ADMINISTERS },
  },
  "fail2ban-client": group({ "status ping version banned": inspect(), "stop unban set": ADMINISTERS }),
};

/** Programs that show or change the machine's network and firewall. */
export const programs: Programs = {
  ...FIREWALLS,
  ip: {
    syntax: "single-dash",
    options:
      "-4, -6, -br -brief, -c -color [text], -j -json, -p -pretty, -s -stats, -d -details, -o -oneline, -h -human, -V -Version",
    subcommands: {
      "address|addr|a link|l route|ro|r neighbour|neighbor|neigh|n rule maddress|maddr tunnel": ipObject,
      netns: inspect("", {
        subcommands: {
          "list|ls identify pids": inspect(),
          "delete|del": ADMINISTERS,
          exec: { operands: "text command" },
        },
      }),
    },
  },
  ifconfig: {
    does: ({ operands }) => (operands.slice(1).every(({ shape }) => /^inet6?$/.test(shape)) ? "inspect" : "administer"),
    options: "-a, -l, -u, -v, -s",
  },
  "ifdown ifup dhclient": ADMINISTERS,
  route: inspect("-n, -e, -v, -4, -6", { subcommands: { get: inspect(), "add del|delete change flush": ADMINISTERS } }),
  arp: inspect("-a, -n, -e, -v, -i <text>, -d, -s", { when: { "-d -s": ADMINISTERS } }),
  nmcli: {
    options: `-t --terse, -p --pretty, -f --fields <text>, -g --get-values <text>, -m --mode <text>, -s --show-secrets, ${HELP}`,
    when: { "--show-secrets": REVEALS },
    does: "inspect",
    subcommands: {
      "general|g": inspect("", { subcommands: { "status permissions": inspect() } }),
      "connection|con|c": inspect("", {
        subcommands: { show: inspect("-a --active"), "up down add modify|mod delete|del": ADMINISTERS },
      }),
      "device|dev|d": inspect("", {
        subcommands: {
          "status show": inspect(),
          wifi: inspect("", {
            subcommands: { list: inspect(), "show-password": REVEALS, "connect hotspot": ADMINISTERS },
          }),
          "disconnect|down delete modify": ADMINISTERS,
        },
      }),
      "networking|n radio|r": { when: { off: ADMINISTERS } },
    },
  },
  "resolvectl networkctl": inspect(`--no-pager, -a --all, ${HELP}`, {
    subcommands: {
      "status list statistics": inspect(),
      query: { does: "query" },
      "down delete revert": ADMINISTERS,
      "flush-caches": {},
    },
  }),
  netplan: group({ status: inspect("-a --all"), "apply set try": ADMINISTERS }),
  ethtool: inspect("-i --driver, -S --statistics, -k --show-features, -s --change, -K --features", {
    operands: "text",
    when: { "--change --features": ADMINISTERS },
  }),
  tc: group(
    {
      "qdisc class filter": inspect("", {
        subcommands: { "show|list|ls": inspect(), "add del|delete change replace": ADMINISTERS },
      }),
    },
    "-s",
  ),
  wg: inspect("", {
    subcommands: {
      show: inspect("", { when: { "private-key preshared-keys dump": REVEALS } }),
      showconf: REVEALS,
      "set setconf syncconf": ADMINISTERS,
    },
  }),
  "wg-quick": group({ "up down": ADMINISTERS }),
};
