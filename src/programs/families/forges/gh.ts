import { type Effect, file } from "../../../languages/effect.ts";
import { word } from "../../../text/word.ts";
import { change, DEPLOYS, DESTROYS, group, inspect, PUBLISHES, query } from "../../entries.ts";
import type { Invocation } from "../../invocation.ts";
import type { Does, Program } from "../../program.ts";
import { API, whatPipelineDoes } from "./api.ts";

const OUTPUT = "--json <text>, -q --jq <filter>, -t --template <text>";
const LIST = `${OUTPUT}, -L --limit <number>`;
const FILTERS =
  "-s --state <text>, -S --search <text>, -A --author <text>, -a --assignee <text>, -l --label <text>, --app <text>";
const TEXT = "-t --title <text>, -b --body <text>, -F --body-file <read>";
const PEOPLE = "-a --assignee <text>, -l --label <text>, -m --milestone <text>, -p --project <text>";
const EDITS = `${TEXT}, --add-label <text>, --remove-label <text>, --add-assignee <text>, --remove-assignee <text>, -m --milestone <text>`;

/** After the tag come files, each perhaps with `#label`. */
function assets({ operands }: Invocation): Effect[] {
  return operands.slice(1).map((operand) => file("read", word(operand.shape.replace(/#.*/, "")), { operand }));
}

const SEARCH = `${LIST}, --owner <text>, --state <text>, --author <text>, --assignee <text>, --label <text>, --language <text>, --filename <text>,
  --extension <text>, --match <text>, --sort <text>, --order <text>, --created <text>, --updated <text>, --closed <text>, --merged, --merged-at <text>,
  --topic <text>, --stars <text>, --license <text>, --size <text>, --visibility <text>, --archived [true|false], --involves <text>, --mentions <text>,
  --commenter <text>, --milestone <text>, --review <text>, --review-requested <text>, --reviewed-by <text>, --checks <text>, --draft [true|false],
  -B --base <text>, -H --head <text>, --include-prs, --no-assignee, --no-label, --committer <text>, --author-date <text>, --committer-date <text>, --hash <text>`;
const SETTING_CHANGES = {
  set: { ...DEPLOYS, options: "-f --env-file <read>, -b --body <secret>" },
  "delete|remove": DESTROYS,
};
const SCOPE = "-e --env <text>, -o --org <text>, -a --app <text>, -u --user";

/** Here `-h` does not ask for help. */
const HOST = "-h --hostname --host <text>";

/** A key lets its holder in. */
const KEYS: Program = group({ "list|ls": query(OUTPUT), add: DEPLOYS, delete: DESTROYS });

function readsSetting({ operands: [name] }: Invocation): Does | undefined {
  if (name?.value === undefined) return undefined;
  return /token/i.test(name.value) ? "reveal" : "inspect";
}

export const gh: Program = {
  // `--web` is not listed, since it starts a browser.
  options: "-R --repo <text>, -h --help",
  leadingOptions: "--version",
  variables: "GH_NO_UPDATE_NOTIFIER GH_PROMPT_DISABLED GH_FORCE_TTY",
  obeys: "GH_*",
  subcommands: {
    api: API,
    "version licenses": inspect(),
    pr: {
      subcommands: {
        "view status": query(`${OUTPUT}, -c --comments, --conflict-status`),
        "list|ls": query(`${LIST}, ${FILTERS}, -B --base <text>, -H --head <text>, -d --draft`),
        diff: query("--name-only, --patch, --color <text>, -e --exclude <text>"),
        checks: query(`${OUTPUT}, --watch [true|false], -i --interval <number>, --fail-fast, --required`),
        "create|new": {
          does: "change",
          options: `${TEXT}, ${PEOPLE}, -B --base <text>, -H --head <text>, -d --draft, -f --fill, --fill-first, --fill-verbose, -r --reviewer <text>`,
        },
        edit: {
          does: "change",
          options: `${EDITS}, -B --base <text>, --add-reviewer <text>, --remove-reviewer <text>`,
        },
        comment: { does: "change", options: `${TEXT}, --edit-last` },
        ready: { does: "change", options: "--undo" },
        merge: { options: `${TEXT}, --admin`, when: { "--admin": DESTROYS } },
        review: { options: TEXT },
        "close reopen lock unlock update-branch revert": change("-c --comment <text>, -r --reason <text>"),
        "checkout|co": { options: "-b --branch <text>, --detach, -f --force", when: { "--force": DESTROYS } },
      },
    },
    issue: {
      subcommands: {
        "view status": query(`${OUTPUT}, -c --comments`),
        "list|ls": query(`${LIST}, ${FILTERS}, -m --milestone <text>, --mention <text>, --type <text>`),
        "close reopen lock unlock pin unpin": change("-c --comment <text>, -r --reason <text>"),
        "create|new": { does: "change", options: `${TEXT}, ${PEOPLE}` },
        edit: { does: "change", options: EDITS },
        comment: { does: "change", options: `${TEXT}, --edit-last` },
        "delete transfer": DESTROYS,
      },
    },
    discussion: group({
      "list|ls view": query(
        `${LIST}, ${FILTERS}, --category <text>, --comments, --answered, --sort <text>, --order <text>`,
      ),
    }),
    repo: {
      subcommands: {
        view: query(`${OUTPUT}, -b --branch <text>`),
        "list|ls": query(
          `${LIST}, --source, --fork, --no-archived, --archived, -l --language <text>, --topic <text>, --visibility <text>`,
        ),
        "delete archive rename": DESTROYS,
        edit: {
          options: "--visibility <text>, --default-branch <text>",
          when: { "--visibility --default-branch": DESTROYS },
        },
        "create|new": { options: "--public", when: { "--public": PUBLISHES } },
        "read-file read-dir": query(`${OUTPUT}, --ref <text>`),
        "gitignore license autolink": group({ "list|ls view": query(OUTPUT) }),
        "set-default": { options: "-v --view", operands: "", when: { "--view": inspect() } },
        "deploy-key": KEYS,
        "clone fork": {},
        sync: { options: "--force", when: { "--force": DESTROYS } },
      },
    },
    run: {
      subcommands: {
        view: query(
          `${OUTPUT}, --log, --log-failed, -j --job <text>, -a --attempt <number>, -v --verbose, --exit-status`,
        ),
        "list|ls": query(
          `${LIST}, -b --branch <text>, -w --workflow <text>, -c --commit <text>, -s --status <text>, -e --event <text>, -u --user <text>, --created <text>, -a --all`,
        ),
        watch: query("--exit-status, -i --interval <number>, --compact"),
        download: {},
        "rerun cancel": change("--failed, -j --job <text>, -d --debug"),
        delete: DESTROYS,
      },
    },
    workflow: group({
      view: query("-y --yaml, -r --ref <text>"),
      "list|ls": query(`${LIST}, -a --all`),
      run: { does: whatPipelineDoes, options: "-r --ref <text>, -f --raw-field <text>, -F --field <opaque>" },
      enable: change(),
      disable: DESTROYS,
    }),
    release: {
      subcommands: {
        "view verify verify-asset": query(OUTPUT),
        "list|ls": query(`${LIST}, --exclude-drafts, --exclude-pre-releases, -O --order <text>`),
        "create|new": {
          does: "publish",
          options: "-d --draft, -t --title <text>, -n --notes <text>, -F --notes-file <read>",
          when: { "--draft": { does: "change" } },
          effects: assets,
        },
        download: {},
        upload: { ...PUBLISHES, effects: assets },
        edit: {
          options: "--draft [text], --latest [text], --tag <text>",
          when: { "--draft=false --latest --tag": PUBLISHES },
        },
        "delete delete-asset": DESTROYS,
      },
    },
    label: group({
      "list|ls": query(`${LIST}, -S --search <text>, --sort <text>, --order <text>`),
      "create edit": change("-c --color <text>, -d --description <text>, -n --name <text>, -f --force"),
      delete: DESTROYS,
    }),
    "ruleset|rs": group({ "list|ls view check": query(`${LIST}, -o --org <text>, -p --parents, --default`) }),
    cache: group({
      "list|ls": query(`${LIST}, -k --key <text>, -r --ref <text>, -S --sort <text>, -O --order <text>`),
      delete: change("-a --all, -r --ref <text>"),
    }),
    search: group({ "code commits issues prs repos": query(SEARCH) }),
    attestation: group({
      verify: query("-o --owner <text>, --format <text>, --predicate-type <text>, --signer-workflow <text>", {
        operands: "scan",
      }),
    }),
    status: query("-o --org <text>, -e --exclude <text>"),
    "org agent-task": group({ "list|ls": query(LIST) }),
    "extension|ext|extensions": group({
      "list|ls": inspect(),
      search: query(LIST),
      "install upgrade": { does: "install" },
      remove: {},
    }),
    alias: group({ "list|ls": inspect(), delete: {} }),
    config: group({ "list|ls": inspect(), get: { does: readsSetting }, "clear-cache": {} }, HOST),
    gist: {
      subcommands: {
        "list|ls": query("-L --limit <number>, --public, --secret"),
        view: query("-f --filename <text>, --files, -r --raw"),
        "create|new": {
          options: "-d --desc <text>, -f --filename <text>, -p --public",
          operands: "read...",
          when: { "--public": PUBLISHES },
        },
        delete: DESTROYS,
      },
    },
    auth: {
      options: HOST,
      subcommands: {
        status: {
          ...query("-t --show-token, -a --active"),
          when: { "--show-token": { does: "reveal" } },
        },
        token: { does: "reveal" },
      },
    },
    secret: group({ "list|ls get": query(OUTPUT), ...SETTING_CHANGES }, SCOPE),
    // Unlike a secret, a variable is listed with its value.
    variable: group({ "list|ls get": {}, ...SETTING_CHANGES }, SCOPE),
    "ssh-key gpg-key": KEYS,
    project: group({
      "list|ls view item-list field-list": query(`${LIST}, --owner <text>, --format <text>, --closed, --query <text>`),
      "delete field-delete item-delete": DESTROYS,
    }),
    "codespace|cs": group({ "list|ls view": query(LIST), create: { does: "spend" }, "delete rebuild": DESTROYS }),
  },
};
