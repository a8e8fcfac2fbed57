import {
  CHANGE,
  CHECK,
  client,
  DEPLOY,
  DESTROY,
  EDIT,
  given,
  group,
  INSPECT,
  LISTS,
  PUBLISH,
  QUERY,
  REVEAL,
  SERVE,
  SPEND,
} from "../entries.ts";
import type { Program, Programs } from "../program.ts";

const ARGO_ITEMS: Programs = { "list get": LISTS, "delete|rm": DESTROY };

const argocd = client(
  "--grpc-web, --insecure, --plaintext, --core, --port-forward, --port-forward-namespace <text>, --argocd-context <text>, -o --output <text>, --dry-run",
  {
    app: group({
      ...ARGO_ITEMS,
      "history resources logs wait": LISTS,
      diff: {
        ...QUERY,
        options: "--local <source>, --revision <text>, --refresh, --hard-refresh, --server-side-generate, --exit-code",
      },
      "create sync rollback set unset patch patch-resource edit terminate-op": DEPLOY,
      "delete-resource": DESTROY,
      actions: group({ list: LISTS, run: DEPLOY }),
    }),
    "appset proj repo cluster repocreds cert gpg": group({
      ...ARGO_ITEMS,
      "create add set": DEPLOY,
      "remove-*": DESTROY,
    }),
    account: group({
      "list get get-user-info can-i": LISTS,
      "generate-token": REVEAL,
      "update-password": DEPLOY,
      "delete-token": DESTROY,
    }),
    "context|ctx": group({}, INSPECT),
    admin: group({ "initial-password export": REVEAL, import: DEPLOY }),
  },
);

const FLUX_PREVIEW: Program = {
  ...QUERY,
  options: "--path <source>, --kustomization-file <source>, --dry-run, -r --recursive",
};

const flux = client("-n --namespace <text>, --context <text>, -A --all-namespaces, --timeout <text>, -v --version", {
  "get logs events stats tree trace check": LISTS,
  build: {
    ...FLUX_PREVIEW,
    operands: "text...",
    subcommands: { artifact: { does: "check", options: "-o --output <overwrite>", operands: "" } },
  },
  diff: FLUX_PREVIEW,
  "create install": { ...DEPLOY, options: "--export", dryRun: "--export" },
  "bootstrap reconcile suspend resume": DEPLOY,
  "push tag": PUBLISH,
  export: given("--with-credentials", REVEAL, { options: "--with-credentials" }),
  "delete uninstall": DESTROY,
});

/** As JSON or through a template, it shows the whole job, with its variables. */
const NOMAD_STATUS: Program = { ...LISTS, options: "-json -t [opaque]" };

const NOMAD_JOBS: Programs = {
  status: NOMAD_STATUS,
  validate: { ...CHECK, options: "-var <text>, -var-file <source>" },
  plan: { ...QUERY, options: "-var <text>, -var-file <source>, -diff, -verbose", operands: "source" },
  run: DEPLOY,
  stop: given("-purge", DESTROY, { ...DEPLOY, options: "-purge" }),
};
const SINGLE_DASH: Program = { syntax: "single-dash" };

const nomad = client(
  "-address <opaque>, -namespace <text>, -region <text>, -ui [opaque]",
  {
    ...NOMAD_JOBS,
    agent: SERVE,
    fmt: given("-check", { does: "check" }, { ...EDIT, options: "-check, -recursive" }),
    job: group({
      ...NOMAD_JOBS,
      "allocs deployments": LISTS,
      history: QUERY,
      "revert scale restart promote dispatch start action": DEPLOY,
      periodic: group({ force: DEPLOY }),
    }),
    alloc: group({
      status: NOMAD_STATUS,
      "logs checks": LISTS,
      "stop restart signal": DEPLOY,
      exec: { options: "-task <text>, -job, -i, -t", operands: "text command", runsIn: "container" },
    }),
    node: group({ status: LISTS, "drain eligibility": DEPLOY }),
    server: group({ members: LISTS, "force-leave": DEPLOY }),
    "deployment eval namespace volume service": group({
      "list status info": LISTS,
      "promote fail pause resume unblock detach": DEPLOY,
      "delete deregister": DESTROY,
    }),
    var: group({ list: LISTS, get: REVEAL, put: DEPLOY, purge: DESTROY }),
    system: group({ gc: DESTROY }),
    acl: group({ bootstrap: REVEAL, "token policy": group({ list: LISTS, delete: DESTROY }) }),
    operator: group({
      raft: group({ "list-peers": LISTS, "remove-peer": DESTROY }),
      snapshot: group({ restore: DESTROY }),
    }),
  },
  SINGLE_DASH,
);

const consul = client(
  "-http-addr <opaque>, -datacenter <text>, -namespace <text>",
  {
    "members info": LISTS,
    validate: CHECK,
    agent: SERVE,
    catalog: group({ "services nodes datacenters": LISTS }),
    kv: group({
      get: {
        options: "-keys, -recurse, -separator <text>",
        when: { "-keys": QUERY, "*password* *secret* *token*": REVEAL },
      },
      "put import": DEPLOY,
      delete: DESTROY,
    }),
    "config intention": group({ "list read check match": LISTS, "write create": DEPLOY, delete: DESTROY }),
    services: group({ "register deregister": DEPLOY }),
    "leave force-leave reload exec event": DEPLOY,
    maint: given("-enable -disable", DEPLOY, { options: "-enable, -disable" }),
    keyring: { options: "-list, -install -use -remove <secret>", when: { "-list": REVEAL, "-install": DEPLOY } },
    snapshot: group({ inspect: INSPECT, restore: DESTROY }),
    acl: group({
      bootstrap: REVEAL,
      "policy role": group({ "list read": LISTS, delete: DESTROY }),
      token: group({ "create read list": REVEAL, delete: DESTROY }),
    }),
    operator: group({ raft: group({ "list-peers": LISTS, "remove-peer": DESTROY }) }),
  },
  SINGLE_DASH,
);

const KLOG = "--log_file <overwrite>, --log_dir <write>";
const VELERO_ITEMS: Programs = { "get describe logs": LISTS, delete: DESTROY };

/** Without `--yes`, kops only says what it would do. */
function onceConfirmed(confirmed: Program): Program {
  return { options: "-y --yes", when: { "--yes": confirmed } };
}

/** Programs that roll workloads out to clusters, or manage the clusters. */
export const programs: Programs = {
  argocd,
  flux,
  nomad,
  consul,
  "kubectl-argo-rollouts": client("-n --namespace <text>, --context <text>", {
    "get list status": LISTS,
    "promote abort undo restart retry pause set terminate": DEPLOY,
  }),
  skaffold: client(
    "-f --filename <load>, -p --profile <text>, -n --namespace <text>, --kube-context <text>, -m --module <text>, -d --default-repo <text>, --dry-run",
    {
      "diagnose test": { does: "check", options: "--yaml-only" },
      // With `--digest-source local` it builds the images and pushes them.
      render: {
        does: "check",
        options: "-o --output <overwrite>, --offline [text], --digest-source <none|tag|remote>",
      },
      build: { options: "--push [text]", when: { "--push=true|": PUBLISH } },
      "dev debug": SERVE,
      "run deploy apply": DEPLOY,
      delete: DESTROY,
    },
  ),
  eksctl: client("-r --region <text>, -p --profile <text>, -c --cluster <text>, -f --config-file <source>, --dry-run", {
    // The last level logs each request to AWS, with its session token.
    get: { ...LISTS, options: "-v --verbose <0|1|2|3|4>" },
    info: INSPECT,
    create: SPEND,
    "scale upgrade update drain set unset enable associate disassociate": DEPLOY,
    "delete deregister": DESTROY,
  }),
  kops: client(`--name <text>, --state <text>, -o --output <text>, ${KLOG}`, {
    get: group({ "cluster|clusters instancegroups|instancegroup|ig instances all": LISTS, "secrets|secret": REVEAL }),
    validate: LISTS,
    "create update rolling-update upgrade reconcile": onceConfirmed(DEPLOY),
    replace: DEPLOY,
    delete: group({ "cluster instance": onceConfirmed(DESTROY) }, { ...DESTROY, operands: "text..." }),
  }),
  velero: client(`-n --namespace <text>, --kubecontext <text>, ${KLOG}`, {
    create: group({ backup: CHANGE, "restore schedule backup-location snapshot-location": DEPLOY }),
    "get describe": LISTS,
    backup: group({ ...VELERO_ITEMS, create: CHANGE }),
    "restore schedule backup-location snapshot-location": group({ ...VELERO_ITEMS, "create pause set": DEPLOY }),
    install: { ...DEPLOY, options: "--dry-run" },
    "delete uninstall": DESTROY,
  }),
  werf: client("--env <text>", { lint: CHECK, "converge rollback": DEPLOY, "dismiss purge cleanup": DESTROY }),
};
