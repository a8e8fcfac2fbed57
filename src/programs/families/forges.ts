import { type Effect, file } from "../../languages/effect.ts";
import { word } from "../../text/word.ts";
import { uploads } from "../copies.ts";
import { has, type Invocation, isGiven, valuesOf } from "../invocation.ts";
import type { Does, Program, Programs } from "../program.ts";

const DESTROYS: Program = { does: "destroy" };
const OUTPUT = "--json <text>, -q --jq <filter>, -t --template <text>";
const LIST = `${OUTPUT}, -L --limit <number>`;
const FILTERS =
  "-s --state <text>, -S --search <text>, -A --author <text>, -a --assignee <text>, -l --label <text>, --app <text>";
const TEXT = "-t --title <text>, -b --body <text>, -F --body-file <read>";
const PEOPLE = "-a --assignee <text>, -l --label <text>, -m --milestone <text>, -p --project <text>";
const EDITS = `${TEXT}, --add-label <text>, --remove-label <text>, --add-assignee <text>, --remove-assignee <text>, -m --milestone <text>`;

function query(options: string): Program {
  return { does: "query", options };
}

/** One endpoint both reads and writes, and only the options tell which. */
function whatApiCallDoes(invocation: Invocation): Does | undefined {
  const method = valuesOf(invocation, "--method").at(-1)?.shape.toUpperCase();
  const fields = valuesOf(invocation, "--raw-field --field").map(({ shape }) => shape);
  if (method === "DELETE" || fields.some((field) => /mutation.*delete/s.test(field))) return "destroy";
  if (isGiven("--header=*verride*", invocation)) return undefined;
  const sends = method === undefined ? fields.length > 0 || has(invocation, "--input") : method !== "GET";
  return sends ? "change" : "query";
}

/** After the tag come files, each perhaps with `#label`. */
function assets({ operands }: Invocation): Effect[] {
  return operands.slice(1).map((operand) => file("read", word(operand.shape.replace(/#.*/, "")), { operand }));
}

const gh: Program = {
  // `--web` is not listed, since it starts a browser.
  options: "-R --repo <text>, -h --help",
  leadingOptions: "--version",
  variables: "GH_NO_UPDATE_NOTIFIER GH_PROMPT_DISABLED GH_FORCE_TTY",
  obeys: "GH_*",
  subcommands: {
    api: {
      does: whatApiCallDoes,
      options: `-X --method <text>, -f --raw-field <text>, -F --field <text>, -H --header <text>, --input <read>, --hostname <opaque>, --cache <text>,
        -p --preview <text>, -q --jq <filter>, -t --template <text>, --paginate, --slurp, --silent, -i --include`,
      effects: (invocation) => uploads(valuesOf(invocation, "--field")),
    },
    pr: {
      subcommands: {
        "view status": query(`${OUTPUT}, -c --comments`),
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
      },
    },
    issue: {
      subcommands: {
        "view status": query(`${OUTPUT}, -c --comments`),
        "list|ls": query(`${LIST}, ${FILTERS}, -m --milestone <text>, --mention <text>`),
        "create|new": { does: "change", options: `${TEXT}, ${PEOPLE}` },
        edit: { does: "change", options: EDITS },
        comment: { does: "change", options: `${TEXT}, --edit-last` },
        delete: DESTROYS,
      },
    },
    repo: {
      subcommands: {
        view: query(`${OUTPUT}, -b --branch <text>`),
        "list|ls": query(
          `${LIST}, --source, --fork, --no-archived, --archived, -l --language <text>, --topic <text>, --visibility <text>`,
        ),
        "delete archive rename transfer": DESTROYS,
        edit: { options: "--visibility <text>", when: { "--visibility": DESTROYS } },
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
        delete: DESTROYS,
      },
    },
    workflow: { subcommands: { view: query("-y --yaml, -r --ref <text>"), "list|ls": query(`${LIST}, -a --all`) } },
    release: {
      subcommands: {
        view: query(OUTPUT),
        "list|ls": query(`${LIST}, --exclude-drafts, --exclude-pre-releases, -O --order <text>`),
        "create|new": {
          does: "publish",
          options: "-d --draft, -t --title <text>, -n --notes <text>, -F --notes-file <read>",
          when: { "--draft": { does: "change" } },
          effects: assets,
        },
        upload: { effects: assets },
        "delete delete-asset": DESTROYS,
      },
    },
    label: { subcommands: { "list|ls": query(`${LIST}, -S --search <text>`), delete: DESTROYS } },
    "ruleset cache": { subcommands: { "list|ls view": query(LIST) } },
    search: {
      subcommands: {
        "code commits issues prs repos":
          query(`${LIST}, --owner <text>, --state <text>, --author <text>, --assignee <text>, --label <text>, --language <text>,
          --filename <text>, --extension <text>, --match <text>, --sort <text>, --order <text>, --created <text>, --updated <text>, --merged, --topic <text>`),
      },
    },
    status: query("-o --org <text>"),
    gist: {
      subcommands: {
        "create|new": { options: "-d --desc <text>, -f --filename <text>", operands: "read..." },
        delete: DESTROYS,
      },
    },
    auth: {
      subcommands: {
        status: {
          ...query("-t --show-token, -h --hostname <text>, -a --active"),
          when: { "--show-token": { does: "reveal" } },
        },
        token: { does: "reveal" },
      },
    },
    "secret variable": {
      subcommands: { set: { options: "-f --env-file <read>, -b --body <secret>" }, "delete|remove": DESTROYS },
    },
    "project ssh-key gpg-key codespace": { subcommands: { delete: DESTROYS } },
  },
};

export const programs: Programs = { "gh glab": gh };
