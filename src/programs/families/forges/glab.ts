import { change, DEPLOYS, DESTROYS, group, inspect, PUBLISHES, query, REVEALS } from "../../entries.ts";
import type { Program } from "../../program.ts";
import { API, whatPipelineDoes } from "./api.ts";

const PAGES = "-F -O --output --output-format <text>, -p --page <number>, -P --per-page <number>, -g --group <text>";
const FILTERS = `${PAGES}, -A --all, -a --assignee <text>, --author <text>, -c --closed, -l --label <text>, --not-label <text>, -m --milestone <text>,
  --search <text>, -o --order <text>, -S --sort <text>`;
const VIEW = `${PAGES}, -c --comments, -s --system-logs, --resolved, --unresolved`;
const TEXT =
  "-t --title <text>, -d --description <text>, -m --message <text>, -l --label <text>, -a --assignee <text>, --no-editor, -y --yes";
const PIPELINE = "-b --branch <text>, -p --pipeline-id <text>, -F --output <text>";

/** In older versions, `-h` does not ask for help here. */
const HOST = "-h --hostname --host <text>";

export const glab: Program = {
  options: "-R --repo <text>, -h --help",
  leadingOptions: "-v --version",
  obeys: "GITLAB_* GLAB_* GL_*",
  subcommands: {
    api: API,
    version: inspect(),
    mr: group({
      "list|ls":
        query(`${FILTERS}, -M --merged, -d --draft, --not-draft, -r --reviewer <text>, -s --source-branch <text>, -t --target-branch <text>,
        --created-after <text>, --created-before <text>`),
      "view|show approvers issues": query(VIEW),
      diff: query("--color <text>, --raw"),
      "create|new update note|comment close reopen revoke": change(
        `${TEXT}, --draft, -f --fill, -s --source-branch <text>, -b --target-branch <text>`,
      ),
      "merge|accept": {},
      "delete|del": DESTROYS,
    }),
    "issue incident": group({
      "list|ls": query(FILTERS),
      "view|show": query(VIEW),
      "create|new update note|comment close reopen": change(TEXT),
      "delete|del": DESTROYS,
    }),
    "ci|pipeline|pipe": group({
      list: query(
        `${PAGES}, -r --ref <text>, -s --status <text>, --sha <text>, --source <text>, -u --username <text>, -o --order <text>, --sort <text>`,
      ),
      "status view trace": query(`${PIPELINE}, -c --compact, -l --live`),
      get: query(`${PIPELINE}, -d --with-job-details, --with-variables`, { when: { "--with-variables": REVEALS } }),
      // It sends the file to the server, which checks it.
      lint: query("--dry-run, --include-jobs, --ref <text>", { operands: "read" }),
      config: group({ compile: query("", { operands: "read" }) }),
      "run trigger retry": { does: whatPipelineDoes, options: `${PIPELINE}, --variables <text>, -i --input <text>` },
      cancel: change(),
      delete: { ...DESTROYS, options: "--dry-run" },
    }),
    "repo|project": group({
      "view list|ls search contributors": query(
        `${PAGES}, -b --branch <text>, -a --all, -m --mine, --member, --starred, -s --search <text>`,
      ),
      "delete transfer mirror": DESTROYS,
      members: group({ "add remove": DESTROYS }),
      create: { options: "-P --public", when: { "--public": PUBLISHES } },
      update: { options: "--archive [text], --defaultBranch <text>", when: { "--archive --defaultBranch": DESTROYS } },
      publish: PUBLISHES,
    }),
    release: group({ "list|ls view": query(PAGES), download: {}, "create upload": PUBLISHES, delete: DESTROYS }),
    "variable|var": group({
      "list|ls": { options: PAGES, when: { "--output=json": REVEALS } },
      "get export": REVEALS,
      "set update": { ...DEPLOYS, options: "-v --value <secret>" },
      "delete|remove": DESTROYS,
    }),
    token: group({ "list|ls": query(PAGES), "create rotate": REVEALS, revoke: DESTROYS }),
    "label milestone schedule runner securefile iteration": group({
      "list|ls": query(PAGES),
      "delete remove": DESTROYS,
    }),
    "ssh-key gpg-key deploy-key": group({ "list|ls": query(PAGES), add: DEPLOYS, delete: DESTROYS }),
    auth: group(
      {
        status: query("-a --all, -t --show-token", { when: { "--show-token": REVEALS } }),
        login: { options: "-t --token <secret>" },
      },
      HOST,
    ),
    config: group({ get: { when: { "*token*": REVEALS } } }, HOST),
  },
};
