import type { Effect } from "../../../languages/effect.ts";
import { joinWords, word } from "../../../text/word.ts";
import { copiedFiles } from "../../copies.ts";
import { byFields } from "../../fields.ts";
import { has, type Invocation, isChoice, valuesOf } from "../../invocation.ts";
import type { Does, Program } from "../../program.ts";
import { type Transfer, transferredFiles, whatTransferDoes } from "./buckets.ts";
import {
  asksForHelp,
  byStatements,
  isListed,
  isSecretObject,
  optionsThatReachOut,
  stemOf,
  unknownArguments,
} from "./commands.ts";

const READING = "list|describe|get|show|read|tail|search|lookup|query|check|analyze|fetch|lint|wait|ls|du";

/** What follows one of these is the name of a resource, even if it is `list`. */
const OTHER_VERBS = new Set(
  `abandon abort accept access ack acknowledge acquire activate add advance aggregate allow alter answer apply approve archive assign
  asymmetric attach authorize backup batch browse buffer build bulk call cancel cat change classify cleanup clone commit complete compose configure connect
  convert copy cp create database deauthorize decapsulate decrypt deidentify delete demote deny deploy deprecate deprovision destroy detach detect
  diagnose direct disable discover dismiss download drain drop edit enable encrypt enforce enroll establish evaluate execute expand explain
  export expunge extend extract failover finish force generate grant hash ignore import init initiate inject insert install instantiate invalidate
  is kill link load local lock login mac manage mark migrate modify monitor mount move mutate mv open patch pause perform ping point pre predict preview
  print promote proxy publish pull purge raw reboot recognize recommend recreate redeploy reencrypt refresh register reinstall reject release
  relocate remove rename render renew reorder repair replace replay replicate report request rerun reschedule reset resize resolve restart
  restore resume retry reverse revert revoke rm rollback rotate rsync run sanitize save scan scp seed seek send set sign simulate snapshot ssh
  star start stop stream submit subscribe suggest summarize suspend switch switchover sync terminate test train trigger troubleshoot undelete
  undeploy unenroll uninstall unlink unlock unmount unregister unset unstar untag up update upgrade upload upsert validate verify write`.split(
    /\s+/,
  ),
);

const GROUPS_LIKE_VERBS = `access-policies|access-summaries|backup-*|batch-operations|connect-clusters|deploy-policies|import-jobs,
  patch-deployments|patch-jobs|preview-features|release-channel-settings|resize-requests|snapshot-settings|ssh-keys|database-character-sets,
  firebase test, scc manage`;

/** They sound like reads, but write to a bucket or are billed. */
const NOT_READS = "analyze-*-longrunning, ml language *";

const FURTHER_READS = `test-iam-permissions|stream-logs|validate,
  builds log, policy-troubleshoot|troubleshoot-policy iam`;

const LOCAL_READS = `gcloud info|version|help|cheat-sheet, gcloud topic *, gcloud config list|get|get-value, gcloud auth list,
  gcloud config configurations list|describe`;

const SHOW_SECRETS = `print-*-token|generate-*-token|fetch-*-token|get-auth-string|get-key-string|config-helper, versions access,
  kms decrypt|*-decrypt|decapsulate, service-accounts sign-jwt, authorization-code get, macsec get-config, gcloud auth describe,
  credentials describe, parameters versions render`;

/** The full description has environment variables, start-up scripts or keys, if any are set. */
const MAY_INCLUDE_SECRETS = `run services|revisions|jobs|worker-pools describe|list, run jobs executions describe|list,
  gcloud functions describe|list, app versions describe, composer environments describe|list, builds describe|list,
  builds triggers describe|list, compute instances|instance-templates|project-info describe|list, scheduler jobs describe|list,
  parameters versions describe, runtime-config configs variables get-value|list|describe`;

const SHOW_DATA = `storage cat|sign-url|hash, subscriptions pull, data-objects query|search|describe|list, metastore services query-metadata,
  get-screenshot|get-contents, kms encrypt`;

/** They change this machine's settings, or open a connection. */
const HARMLESS = `gcloud init|feedback|survey, gcloud config set|unset, gcloud config configurations *,
  gcloud auth login|revoke|activate-service-account|configure-docker, auth application-default login|revoke|set-quota-project,
  artifacts print-settings, gcloud components *, gcloud emulators * *, ssh|scp|browse|open-console|start-iap-tunnel|config-ssh|proxy|download, gcloud sql connect,
  source repos clone, docker images scan, run services|jobs export`;

const DESTROY = "delete|delete-*|destroy|purge|expunge|rm|drop|remove|*-delete";

/** The words up to the verb, which comes before the names of resources. */
function commandOf({ operands }: Invocation): string[] {
  const words = operands.map(({ shape }) => shape);
  const command = ["gcloud"];
  for (const each of /^(?:alpha|beta|preview)$/.test(words[0] ?? "") ? words.slice(1) : words) {
    command.push(each);
    const isVerb = isChoice(READING, stemOf(each)) || OTHER_VERBS.has(stemOf(each));
    if (command.length > 2 && isVerb && !isListed(GROUPS_LIKE_VERBS, command)) break;
    if (isListed("gcloud help|init, builds log", command)) break;
  }
  return command;
}

function transferOf(invocation: Invocation, command: readonly string[]): Transfer | undefined {
  if (!isListed("gcloud storage cp|mv|rsync", command)) return undefined;
  const { operands } = invocation;
  return {
    paths: operands.slice(operands.findIndex(({ shape }) => shape === command[2]) + 1),
    removesSources: command[2] === "mv",
    mirrors: has(invocation, "--delete-unmatched-destination-objects"),
  };
}

/** A list is a table of a few plain columns, unless a format asks for more. */
function byFormat(invocation: Invocation, verb: string): Does | undefined {
  const format = valuesOf(invocation, "--format").at(-1);
  if (!format) return verb === "list" ? "query" : undefined;
  const fields = /^\w+(?:\[[^\]]*\])?\((.*)\)$/s.exec(format.shape)?.[1];
  return fields === undefined ? undefined : byFields(word(fields));
}

function whatItDoes(invocation: Invocation): Does | undefined {
  const { operands, mayBeValues } = invocation;
  const command = commandOf(invocation);
  const is = (list: string): boolean => isListed(list, command);
  const verb = command.at(-1) ?? "";
  if (asksForHelp(invocation)) return "inspect";
  if (!operands.length) return undefined;
  // In `--unlisted list compute instances delete`, the command is not what it seems.
  if (operands.slice(0, command.length - 1).some((each) => mayBeValues.has(each))) return "deploy";
  // A list rarely takes a name, so the verb that follows it may be the real one.
  if (verb === "list" && operands.some((each) => each.shape === "delete" && !mayBeValues.has(each))) return "destroy";
  const transfer = transferOf(invocation, command);
  if (transfer) return whatTransferDoes(transfer);
  if (is(SHOW_SECRETS) || (is("storage cat") && operands.some(isSecretObject))) return "reveal";
  if (is(LOCAL_READS)) return "inspect";
  if (is(MAY_INCLUDE_SECRETS)) return byFormat(invocation, verb);
  if (is(SHOW_DATA) && !has(invocation, "--auto-ack")) return undefined;
  if (is("get-credentials|get-mount-command")) return undefined;
  if (is(NOT_READS)) return "change";
  if (isChoice(READING, stemOf(verb)) || is(FURTHER_READS)) return "query";
  if (is(HARMLESS)) return undefined;
  if (is("execute-sql")) return byStatements(valuesOf(invocation, "--sql"));
  if (is(DESTROY)) return "destroy";
  return is("topics publish") ? "send" : "deploy";
}

function effects(invocation: Invocation): Effect[] {
  const { operands, dashesAt } = invocation;
  const command = commandOf(invocation);
  const transfer = transferOf(invocation, command);
  const afterDashes = dashesAt === undefined ? [] : operands.slice(dashesAt);
  const remote = [...valuesOf(invocation, "--command"), ...(afterDashes.length ? [joinWords(afterDashes, " ")] : [])];
  return [
    ...unknownArguments(invocation),
    ...optionsThatReachOut(invocation),
    ...(transfer ? transferredFiles(transfer) : []),
    ...(command.at(-1) === "scp" ? copiedFiles({ ...invocation, operands: operands.slice(-2) }) : []),
    ...remote.map((text): Effect => ({ kind: "code", language: "shell", text, place: "host" })),
  ];
}

export const gcloud: Program = {
  does: whatItDoes,
  effects,
  inert: true,
  when: { storage: { contained: true } },
  options: `--project <text>, --account <text>, --configuration <text>, --billing-project <text>, --impersonate-service-account <text>,
    --format <text>, --flatten <text>, --filter <text>, --limit <text>, --sort-by <text>, --verbosity <text>, --region <text>, --zone <text>,
    --location <text>, --uri, -q --quiet, -r -R --recursive, --user-output-enabled, --no-user-output-enabled, --help, --version [text],
    --log-http [opaque], --flags-file <opaque>, --access-token-file <opaque>, --trace-token <opaque>, --out-file --output-file <overwrite>,
    --command <text>, --sql <text>, --auto-ack, --delete-unmatched-destination-objects, --dry-run, --validate-only, --password <secret>`,
  dryRun: "--validate-only",
  variables:
    "CLOUDSDK_CORE_PROJECT CLOUDSDK_ACTIVE_CONFIG_NAME CLOUDSDK_COMPUTE_REGION CLOUDSDK_COMPUTE_ZONE CLOUDSDK_CORE_DISABLE_PROMPTS",
  obeys: "CLOUDSDK_*",
};
