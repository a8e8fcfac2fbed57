import {
  CHANGE,
  CHECK,
  client,
  DEPLOY,
  DESTROY,
  given,
  group,
  INSPECT,
  LISTS,
  PUBLISH,
  QUERY,
  REVEAL,
  SERVE,
  UNJUDGED,
  unless,
  withSecrets,
} from "../../entries.ts";
import type { Program, Programs } from "../../program.ts";

/** It runs the project's own code to work out the stacks that its operands name. */
const SYNTHESISES: Program = { does: "check" };

const cdk = client(
  `--profile <text>, -c --context <text>, -a --app <shell>, -o --output <write>, --all, -e --exclusively, -q --quiet, -j --json,
  -v --verbose, --strict, --no-color, --ci, --no-notices, --require-approval <text>`,
  {
    "synth|synthesize list|ls|list-stacks metadata": {
      ...SYNTHESISES,
      options: "-l --long, -d --show-dependencies, --no-staging, --no-lookups",
    },
    diff: { ...SYNTHESISES, options: "--fail, --security-only, --no-change-set, --context-lines <number>" },
    "doctor notices": INSPECT,
    context: UNJUDGED,
    "deploy bootstrap watch import rollback": DEPLOY,
    "destroy gc": DESTROY,
  },
);

const serverless = client(
  "-s --stage <text>, -r --region <text>, --aws-profile <text>, -c --config <load>, -f --function <text>, --verbose, -v --version",
  {
    "info logs metrics": {
      ...SYNTHESISES,
      options: "-t --tail, --startTime <text>, --endTime <text>, --filter <text>, --json",
    },
    package: { ...SYNTHESISES, operands: "" },
    offline: SERVE,
    invoke: group({ local: UNJUDGED }, CHANGE),
    deploy: group({ list: SYNTHESISES, function: DEPLOY }, DEPLOY),
    rollback: DEPLOY,
    remove: DESTROY,
  },
);

const sam = client(
  "--profile <text>, --region <text>, -t --template --template-file <source>, --stack-name <text>, --config-env <text>",
  {
    validate: { ...CHECK, options: "--lint" },
    build: {
      ...SYNTHESISES,
      options: "-u --use-container, -c --cached, --no-cached, -p --parallel, --parameter-overrides <text>",
    },
    "logs traces": LISTS,
    list: group({ "endpoints resources stack-outputs": LISTS }),
    local: group({
      "start-api start-lambda": SERVE,
      invoke: UNJUDGED,
      "generate-event": { ...INSPECT, inert: true },
    }),
    deploy: unless("--no-execute-changeset", { ...DEPLOY, options: "--no-execute-changeset" }),
    sync: DEPLOY,
    publish: PUBLISH,
    delete: DESTROY,
  },
);

/** Frameworks that turn a project into resources in a cloud. */
export const stacks: Programs = {
  cdk,
  "serverless sls": serverless,
  sam,
  cdktf: client("-a --app <shell>, -o --output <write>", {
    "synth|synthesize list diff|plan": SYNTHESISES,
    "deploy|apply watch": DEPLOY,
    destroy: DESTROY,
  }),
  sst: client("--stage <text>, --profile <text>, --verbose, --print-logs", {
    "diff build": SYNTHESISES,
    dev: { ...SERVE, operands: "command" },
    "shell bind": withSecrets("--target <text>"),
    deploy: DEPLOY,
    remove: DESTROY,
    "secret|secrets": group({
      "list get": REVEAL,
      set: { ...DEPLOY, operands: "text secret..." },
      load: DEPLOY,
      remove: DESTROY,
    }),
    state: group({ "remove repair": DESTROY, export: { options: "--decrypt", when: { "--decrypt": REVEAL } } }),
  }),
  amplify: client("-y --yes, -v --version", {
    status: QUERY,
    mock: SERVE,
    env: group({ list: QUERY, remove: DESTROY }),
    "push publish": DEPLOY,
    "delete remove": DESTROY,
  }),
  ampx: client("--profile <text>", {
    info: INSPECT,
    sandbox: group({ delete: DESTROY, secret: group({ list: LISTS, get: REVEAL, remove: DESTROY }) }, SERVE),
    "pipeline-deploy": DEPLOY,
  }),
  chalice: client("--stage <text>", { "url logs": QUERY, local: SERVE, deploy: DEPLOY, delete: DESTROY }),
  zappa: client("", {
    "status tail": QUERY,
    "deploy update rollback certify schedule unschedule": DEPLOY,
    undeploy: DESTROY,
  }),
  azd: client("-e --environment <text>, -C --cwd <chdir>, -o --output <text>, --no-prompt", {
    show: QUERY,
    "package build": SYNTHESISES,
    "up deploy": DEPLOY,
    provision: { ...DEPLOY, options: "--preview", when: { "--preview": SYNTHESISES } },
    down: DESTROY,
    env: group({ "list|ls": INSPECT, "get-values get-value": REVEAL }),
    auth: group({ token: REVEAL }),
    template: group({ "list show": LISTS }),
  }),
  func: client("", {
    start: SERVE,
    templates: group({ list: INSPECT }),
    settings: group({ list: { options: "-a --showValue", when: { "--showValue": REVEAL } } }),
    azure: group({
      functionapp: group({
        "list-functions logstream": given("--show-keys", REVEAL, { ...QUERY, options: "--show-keys" }),
        publish: DEPLOY,
        "fetch-app-settings": REVEAL,
      }),
    }),
  }),
};
