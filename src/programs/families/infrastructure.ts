import type { Program, Programs } from "../program.ts";

const DEPLOYS: Program = { does: "deploy" };
const DESTROYS: Program = { does: "destroy" };

const ANSIBLE = `-C --check, --syntax-check, --list-hosts, --list-tasks, -i --inventory <text>, -m --module-name <text>, -a --args <text>,
  -e --extra-vars <text>, -h --help`;
const ANSIBLE_REHEARSALS = "--check --syntax-check --list-hosts --list-tasks";

/** Infrastructure as code. */
export const programs: Programs = {
  "terraform tofu terragrunt": {
    syntax: "single-dash",
    leadingOptions: "-chdir <chdir>, -version",
    options: "-var <text>, -var-file <text>, -target <text>, -h -help --help",
    subcommands: {
      version: { does: "inspect", options: "-json" },
      "apply import taint force-unlock apply-all": DEPLOYS,
      "destroy destroy-all": DESTROYS,
      state: { subcommands: { "mv push replace-provider": DEPLOYS, rm: DESTROYS } },
      workspace: { subcommands: { delete: DESTROYS } },
      "run-all run": { when: { apply: DEPLOYS, destroy: DESTROYS } },
    },
  },
  pulumi: {
    options: "-s --stack <text>, -C --cwd <chdir>, -h --help, --preview-only",
    dryRun: "--preview-only",
    subcommands: {
      "up|update import refresh cancel": DEPLOYS,
      "destroy|down|dn": DESTROYS,
      stack: { subcommands: { rm: DESTROYS, import: DEPLOYS } },
      state: { subcommands: { delete: DESTROYS } },
    },
  },
  "ansible-playbook": { does: "deploy", options: ANSIBLE, dryRun: ANSIBLE_REHEARSALS },
  ansible: { options: ANSIBLE, dryRun: ANSIBLE_REHEARSALS, when: { "--args": DEPLOYS } },
};
