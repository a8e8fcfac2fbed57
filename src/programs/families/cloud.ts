import { copiedFiles } from "../copies.ts";
import type { Program, Programs } from "../program.ts";

/** Any option but those listed only narrows the answer. `file://` has the program read a local file into the request. */
const AWS_QUERY: Program = {
  does: ({ args }) => (args.some(({ shape }) => /fileb?:\/\//.test(shape)) ? undefined : "query"),
  options:
    "--endpoint-url <opaque>, --debug [opaque], --ca-bundle <opaque>, --cli-input-json <opaque>, --cli-input-yaml <opaque>",
  inert: true,
};

/** Operations that show neither secrets nor environment variables. */
function awsService(queries: string): Program {
  return { subcommands: { [queries]: AWS_QUERY } };
}

const SAYS_MORE =
  /secret|key|credential|token|setting|connection|password|sas|^(?:delete|remove|create|update|set|deploy|stop|start|reset|restart|ssh|rm|cp|mv|add|patch|resize)(?:-|$)|^run(?:-|$)/;

/** `GROUP… list`. A resource may be named `list` too, so no other word may be a verb. */
const listing: Program["does"] = ({ operands }) => {
  const words = operands.map(({ shape }) => shape);
  const at = words.indexOf("list");
  return at > 0 && at <= 3 && !words.some((each) => SAYS_MORE.test(each)) ? "query" : undefined;
};

/** The three large clouds. */
export const programs: Programs = {
  aws: {
    abbreviates: true,
    options:
      "--profile <text>, --region <text>, --output <text>, --endpoint-url <opaque>, --query <text>, --dryrun, --dry-run, --no-cli-pager, --version",
    dryRun: "--dryrun",
    obeys: "AWS_*",
    subcommands: {
      s3: { subcommands: { ls: AWS_QUERY, "cp mv sync": { effects: copiedFiles } } },
      s3api: awsService("list-* head-* get-bucket-*"),
      sts: awsService("get-caller-identity"),
      logs: awsService("describe-* get-log-events filter-log-events get-query-results tail"),
      stepfunctions: awsService("list-* describe-* get-execution-history"),
      dynamodb: awsService("list-* describe-* get-item query scan"),
      lambda: awsService(
        "list-aliases list-tags list-layers list-event-source-mappings get-policy get-alias get-account-settings",
      ),
      iam: awsService("list-* get-role get-user get-group get-policy* get-role-policy"),
      ec2: awsService(`describe-instances describe-instance-status describe-volumes describe-vpcs describe-subnets describe-security-groups
        describe-images describe-regions`),
      ecs: awsService("list-* describe-clusters describe-services"),
      rds: awsService("describe-*"),
      cloudformation: awsService("list-* describe-stack-events describe-stack-resources"),
      cloudwatch: awsService("list-* describe-* get-metric-*"),
      sqs: awsService("list-* get-queue-*"),
    },
  },
  gcloud: {
    does: listing,
    options: `--project <text>, --account <text>, --configuration <text>, --format <text>, --region <text>, --regions <text>, --zone <text>, --zones <text>,
      --location <text>, --filter <text>, --limit <number>, --sort-by <text>, -q --quiet, -h --help`,
    obeys: "CLOUDSDK_*",
  },
  az: {
    does: listing,
    options:
      "--subscription <text>, -g --resource-group <text>, -n --name <text>, -l --location <text>, -o --output <text>, --query <text>, --all, -h --help",
    obeys: "AZURE_*",
  },
};
