import { joinWords } from "../../text/word.ts";
import { copiedFiles } from "../copies.ts";
import { queries } from "../effects.ts";
import { has, isGiven } from "../invocation.ts";
import type { Program, Programs } from "../program.ts";
import { byVerbs } from "../verbs.ts";

const DEPLOYS: Program = { does: "deploy" };
const BY_VERBS: Program = { does: byVerbs, operands: "text..." };
const STAGED = "--profile <text>, -s --stage <text>, -P --project <text>, --dry-run, -h --help";
const SETS_SECRETS: Programs = { "secret secrets": { ...BY_VERBS, subcommands: { "set put import bulk": DEPLOYS } } };
const COPIES: Program = { effects: copiedFiles };

/** Hosting platforms, storage and other services. Most are known by the verbs among their words. */
export const programs: Programs = {
  [`doctl hcloud linode-cli vultr-cli scw civo oci ibmcloud eksctl kops render neon neonctl pscale convex sam s3cmd azcopy b2 restic borg velero flux
    consul stripe auth0 fastly dokku kamal skaffold databricks temporal`]: { does: byVerbs },
  "cdk cdktf sst serverless sls netlify ntl firebase": { ...BY_VERBS, options: STAGED },
  "vercel vc": {
    does: (invocation) => {
      const isLocal = /^(?:build|ls|list|pull|env)$/.test(invocation.operands[0]?.shape ?? "");
      return (
        byVerbs(invocation) ?? (isGiven("--prod --target=production", invocation) && !isLocal ? "deploy" : undefined)
      );
    },
    options:
      "-t --token <text>, -S --scope <text>, --cwd <chdir>, --target <text>, --prod --production, -h --help, -v --version",
    operands: "text...",
  },
  wrangler: {
    ...BY_VERBS,
    options: "-e --env <text>, -c --config <text>, --command <code>, --file <script>, --dry-run, -h --help",
    language: "sql",
    subcommands: SETS_SECRETS,
  },
  supabase: {
    ...BY_VERBS,
    options: "--local, -h --help",
    subcommands: {
      ...SETS_SECRETS,
      "db config": {
        ...BY_VERBS,
        subcommands: { push: { does: (invocation) => (has(invocation, "--local") ? undefined : "deploy") } },
      },
    },
  },
  heroku: {
    ...BY_VERBS,
    options: "-a --app <text>, -r --remote <text>, -h --help",
    subcommands: {
      run: { operands: "shell", runsIn: "container" },
      "pg:psql": { language: "sql", options: "-c --command <code>" },
      "config:set pg:push pg:copy pg:backups:restore maintenance:on": DEPLOYS,
    },
  },
  "fly flyctl": {
    ...BY_VERBS,
    options: "-a --app <text>, -c --config <text>, -C --command <shell>, -h --help",
    runsIn: "container",
    subcommands: SETS_SECRETS,
  },
  railway: {
    ...BY_VERBS,
    subcommands: { run: { options: "-s --service <text>, -e --environment <text>", operands: "command" }, up: DEPLOYS },
  },
  "eb amplify": { ...BY_VERBS, options: STAGED, subcommands: { "up push": DEPLOYS } },
  eas: { options: STAGED, subcommands: { "submit update": DEPLOYS } },
  "gh-pages": { does: "deploy", options: "-h --help" },
  argocd: { ...BY_VERBS, subcommands: { app: { ...BY_VERBS, subcommands: { sync: DEPLOYS } } } },
  nomad: {
    ...BY_VERBS,
    subcommands: { "stop run": DEPLOYS, job: { ...BY_VERBS, subcommands: { "stop run": DEPLOYS } } },
  },
  atlas: { ...BY_VERBS, subcommands: { schema: { subcommands: { clean: { does: "destroy" } } } } },
  turso: {
    ...BY_VERBS,
    subcommands: {
      db: {
        ...BY_VERBS,
        subcommands: { shell: { language: "sql", effects: ({ operands }) => queries("sql", operands.slice(1)) } },
      },
    },
  },
  bq: {
    ...BY_VERBS,
    options: "--project_id <text>, --location <text>, --dry_run",
    dryRun: "--dry_run",
    subcommands: { query: { language: "sql", effects: ({ operands }) => queries("sql", [joinWords(operands, " ")]) } },
  },
  gsutil: {
    ...BY_VERBS,
    leadingOptions: "-m, -o <text>, -h <text>, -u <text>",
    subcommands: {
      "cp mv": COPIES,
      rsync: { ...COPIES, options: "-n --dry-run, -d", when: { "-d": { does: "destroy" } } },
    },
  },
  rclone: {
    ...BY_VERBS,
    options: "-n --dry-run, --config <text>",
    subcommands: { "copy copyto": COPIES, "sync move": { ...COPIES, does: "destroy" } },
  },
  mc: { ...BY_VERBS, subcommands: { mirror: { options: "--remove", when: { "--remove": { does: "destroy" } } } } },
};
