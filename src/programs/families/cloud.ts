import { copiedFiles } from "../copies.ts";
import type { Invocation } from "../invocation.ts";
import type { Does, Program, Programs } from "../program.ts";

const AWS_READS =
  /^(?:list|describe|get|head|batch-get|search|lookup|filter|validate|estimate|simulate)(?:-|$)|^(?:ls|query|scan|tail|wait|help)$/;
const READS = /^(?:list|describe|show|get|read|tail|search|exists|info|version|help|ls|du)(?:-|$)/;
const CHANGES =
  /^(?:delete|remove|create|update|set|deploy|stop|start|reset|restart|ssh|rm|cp|mv|add|patch|resize)(?:-|$)/;
const SECRETS =
  /secret|credential|token|password|connection-string|^keys$|appsettings|get-parameter|^sas$|-function(?:s|-configuration)?$/;

function byOperation(reads: RegExp): Program["does"] {
  return ({ operands }: Invocation): Does | undefined => {
    const words = operands.map(({ shape }) => shape);
    if (!words.length) return undefined;
    if (!words.some((each) => reads.test(each)) || words.some((each) => CHANGES.test(each))) return "deploy";
    return words.join(" ") !== "secrets list" && words.some((each) => SECRETS.test(each)) ? "reveal" : "query";
  };
}

/** The three large clouds. */
export const programs: Programs = {
  aws: {
    does: byOperation(AWS_READS),
    abbreviates: true,
    options:
      "--profile <text>, --region <text>, --output <text>, --endpoint-url <opaque>, --query <text>, --dryrun, --dry-run, --no-cli-pager, --version",
    dryRun: "--dryrun",
    obeys: "AWS_*",
    operands: "text...",
    subcommands: {
      s3: {
        subcommands: {
          ls: { does: "query" },
          "cp mv sync": { does: "deploy", effects: copiedFiles },
          "rm rb mb website": { does: "deploy" },
        },
      },
    },
  },
  gcloud: {
    does: byOperation(READS),
    options: `--project <text>, --account <text>, --configuration <text>, --format <text>, --region <text>, --regions <text>, --zone <text>, --zones <text>,
      --location <text>, --filter <text>, --limit <number>, --sort-by <text>, -q --quiet, -h --help`,
    obeys: "CLOUDSDK_*",
  },
  az: {
    does: byOperation(READS),
    options:
      "--subscription <text>, -g --resource-group <text>, -n --name <text>, -l --location <text>, -o --output <text>, --query <text>, --all, -h --help",
    obeys: "AZURE_*",
  },
};
