import { doubt, type Effect } from "../../../languages/effect.ts";
import { type Invocation, valuesOf } from "../../invocation.ts";
import type { Does, Program, Programs } from "../../program.ts";

/** A variable on the line can hold a template that runs a command. */
const COMMON = `-i --inventory <load>, -l --limit <text>, -e --extra-vars <@*>, -v --verbose, -h --help, --version, --vault-password-file <load>,
  --vault-id <load>`;
const RUNNING = `${COMMON}, -C --check, -D --diff, --list-hosts, -u --user <text>, -b --become, -f --forks <number>, -T --timeout <number>,
  --private-key <text>, -c --connection <text>`;

const LOOKS =
  /^(?:uptime|hostname|whoami|id|date|df|free|uname|lsblk|nproc|systemctl (?:status|is-active) [\w@.-]+)(?: -\w+)*$/;

/** One module, run on many machines. */
function adHoc(invocation: Invocation): Does | undefined {
  const module =
    valuesOf(invocation, "--module-name")
      .at(-1)
      ?.shape.replace(/^ansible\.builtin\./, "") ?? "command";
  const args = valuesOf(invocation, "--args").at(-1)?.shape;
  // Like the listing of hosts, it runs the project's inventory.
  if (module === "ping") return "check";
  if (/^(?:setup|gather_facts|debug|stat|\w+_facts|[\w.]+_info)$/.test(module)) return undefined;
  if (module !== "command" && module !== "shell") return "deploy";
  return args === undefined || LOOKS.test(args) ? undefined : "deploy";
}

/** Ansible fills in templates in a module's arguments and in connection settings, and a lookup can run a command. */
function templates({ args }: Invocation): Effect[] {
  return args.some(({ shape }) => /\{[{%]/.test(shape)) ? [doubt("a template in it could run a command")] : [];
}

const galaxy: Programs = {
  list: { does: "inspect" },
  "search info": { does: "query" },
  "install download remove": { does: "install", options: "-r --requirements-file --role-file <load>, -f --force" },
  "init build": { does: "edit" },
  "publish import": { does: "publish" },
  delete: { does: "destroy" },
};

const LISTS = "--syntax-check --list-hosts --list-tasks --list-tags";

const playbook: Program = {
  does: "deploy",
  options: `${RUNNING}, --syntax-check, --list-tasks, --list-tags, -t --tags <text>, --skip-tags <text>`,
  operands: "source...",
  dryRun: `--check ${LISTS}`,
  obeys: "ANSIBLE_*",
  when: { [LISTS]: { does: "check" } },
};

export const ansible: Programs = {
  "ansible-playbook": playbook,
  "ansible-pull": { does: "deploy", options: "--check, -h --help, --version", dryRun: "--check" },
  ansible: {
    does: adHoc,
    effects: templates,
    options: `${RUNNING}, -m --module-name <text>, -a --args <text>, -o --one-line`,
    dryRun: "--check --list-hosts",
    when: { "--list-hosts": { does: "check" } },
  },
  // `--list` and `--host` show the variables of hosts.
  "ansible-inventory": { options: `${COMMON}, --graph`, when: { "--graph": { does: "check" } } },
  "ansible-doc": {
    does: "inspect",
    options: "-l --list, -s --snippet, -t --type <text>, -j --json, -h --help, --version",
  },
  "ansible-config": { options: "-h --help, --version", subcommands: { list: { does: "inspect" } } },
  "ansible-galaxy": {
    options: "-h --help, --version",
    subcommands: { ...galaxy, "role collection": { subcommands: galaxy } },
  },
  "ansible-vault": {
    options: "-h --help, --version, --vault-password-file <text>, --vault-id <text>",
    subcommands: { "view decrypt": { does: "reveal" }, "create edit encrypt rekey": { does: "edit" } },
  },
  "ansible-lint": {
    does: "check",
    operands: "source...",
    options: `-q, -v, -p --parseable, -f --format <text>, --profile <text>, -s --strict, -x --skip-list <text>, -t --tags <text>, --exclude <text>,
      -c --config-file <load>, --offline, --nocolor, -L --list-rules, --fix [text], -h --help, --version`,
    when: { "--fix": { does: "edit" } },
  },
  // Its instances are made for the test.
  molecule: {
    options: "-s --scenario-name <text>, -h --help, --version",
    subcommands: {
      "list syntax": { does: "check" },
      "test create converge verify destroy reset cleanup": { does: "change" },
    },
  },
};
