import type { Match } from "../../src/engine/rule.ts";
import { anyOf, guards, type PresetRule } from "../preset.ts";

const ONLY_HELP: readonly Match[] = [
  { maxArgs: 0, not: { subcommand: "s3" } },
  { subcommand: ["help|version", "* help", "* * help"] },
];

/** These reach a whole account, and even their reads can print secrets. The `cloudReads` preset lifts safe ones. */
function accountWide(program: string, dangerous: string): PresetRule {
  return {
    name: `no-cloud-${program}`,
    tool: "Bash",
    match: { program, not: ONLY_HELP },
    action: "ask",
    reason: "This acts on a live cloud account. Give the user the command and say what it will change.",
    examples: { match: [dangerous], noMatch: [`${program} --version`, `${program} help`] },
  };
}

const PLATFORMS =
  anyOf(`doctl hcloud linode-cli vultr-cli scw civo oci ibmcloud eksctl kops heroku fly flyctl railway render
  vercel vc netlify ntl wrangler firebase supabase neon neonctl pscale turso convex amplify eb copilot sam serverless sls sst cdk
  cdktf gsutil bq s3cmd mc azcopy b2 rclone restic borg velero argocd flux nomad consul vault doppler op stripe auth0 fastly dokku
  kamal skaffold atlas databricks temporal`);

const DESTROYS = `{,*:,*-}{delete,destroy,remove,rm,rb,del,purge,terminate,reset,drop,down,teardown,unset,revoke,forget,prune,disable,uninstall}{,-*,file}`;
const DEPLOYS = "{,*:}{deploy,redeploy,publish,promote,rollback,restart,scale}";

export const cloud = guards("cloud", [
  accountWide("aws", "aws s3 rm s3://assets --recursive"),
  accountWide("gcloud", "gcloud compute instances delete web-1"),
  accountWide("az", "az group delete --name prod"),
  {
    name: "no-cloud-terraform-mutate",
    tool: "Bash",
    match: {
      program: "terraform|tofu|terragrunt",
      subcommand: [
        "apply|destroy|import|taint|force-unlock|apply-all|destroy-all",
        "state rm|mv|push|replace-provider",
        "workspace delete",
        "run-all|run apply|destroy",
      ],
    },
    action: "ask",
    reason: "This changes live infrastructure or its state. Show the user a plan.",
    instead: "terraform plan",
    examples: { match: ["terraform apply", "terraform -chdir=prod destroy"], noMatch: ["terraform plan -destroy"] },
  },
  {
    name: "no-cloud-kubectl-mutate",
    tool: "Bash",
    match: {
      program: "kubectl|oc|k",
      subcommand: [
        "apply|create|delete|edit|patch|replace|scale|autoscale|drain|cordon|taint|set|label|annotate|expose|run",
        "rollout restart|undo|pause",
        "config delete-*",
      ],
      not: { subcommand: "apply view-last-applied" },
    },
    action: "ask",
    reason: "This changes a live cluster. Show the user the difference first.",
    instead: "kubectl diff -f FILE",
    examples: { match: ["kubectl apply -f k8s", "kubectl -n prod delete pod api"], noMatch: ["kubectl get pods"] },
  },
  {
    name: "no-cloud-helm-mutate",
    tool: "Bash",
    match: [
      { program: "helm", subcommand: "install|upgrade|uninstall|delete|del|un|rollback" },
      { program: "helmfile", subcommand: "apply|sync|destroy|delete" },
    ],
    action: "ask",
    reason: "This changes a live release. Add --dry-run and show the user the result.",
    examples: { match: ["helm uninstall api"], noMatch: ["helm upgrade api ./chart --dry-run", "helm list"] },
  },
  {
    name: "no-cloud-pulumi-mutate",
    tool: "Bash",
    match: {
      program: "pulumi",
      subcommand: ["up|update|destroy|down|dn|import|refresh|cancel", "stack rm|import", "state delete"],
    },
    action: "ask",
    reason: "This changes live infrastructure or its state. Show the user a preview.",
    instead: "pulumi preview",
    examples: { match: ["pulumi up --yes"], noMatch: ["pulumi preview"] },
  },
  {
    name: "no-cloud-ansible",
    tool: "Bash",
    match: [{ program: "ansible-playbook" }, { program: "ansible", option: "--args" }],
    action: "ask",
    reason: "This changes other machines. Add --check and show the user the result.",
    examples: {
      match: ["ansible-playbook site.yml"],
      noMatch: ["ansible-playbook site.yml --check", "ansible all -m ping"],
    },
  },
  {
    name: "no-platform-delete",
    tool: "Bash",
    match: [
      { program: PLATFORMS, args: DESTROYS },
      { program: "rclone", subcommand: "sync|move" },
      { program: "gsutil", subcommand: "rsync", option: "-d" },
      { program: "mc", subcommand: "mirror", option: "--remove" },
    ],
    action: "ask",
    reason: "This deletes something that is hosted, and probably has no copy. Leave that to the user.",
    examples: {
      match: [
        "heroku apps:destroy shop",
        "fly volumes destroy vol_1",
        "gsutil -m rm -r gs://backups",
        "npx cdk destroy",
      ],
      noMatch: ["fly status", "heroku logs --tail", "vercel ls"],
    },
  },
  {
    name: "no-platform-deploy",
    tool: "Bash",
    match: [
      { program: PLATFORMS, args: DEPLOYS },
      {
        program: "vercel|vc",
        option: ["--prod|--production", "--target=production"],
        not: { subcommand: "build|ls|list|pull|env" },
      },
      { program: "railway|eb|amplify", subcommand: "up|push" },
      { program: "supabase", subcommand: "db|config push", not: { option: "--local" } },
      { program: "heroku", subcommand: "config:set|pg:push|pg:copy|pg:backups:restore|maintenance:on" },
      { program: "fly|flyctl|wrangler|supabase", subcommand: "secret|secrets set|put|import|bulk" },
      { program: "argocd", subcommand: "app sync" },
      { program: "nomad", subcommand: ["stop|run", "job stop|run"] },
      { program: "eas", subcommand: "submit|update" },
      { program: "gh-pages" },
    ],
    action: "ask",
    reason: "This changes what is live. Build locally, and let the user release it.",
    examples: {
      match: ["vercel --prod", "npx wrangler deploy", "netlify deploy --prod"],
      noMatch: ["vercel build", "wrangler dev"],
    },
  },
  {
    name: "no-forge-delete",
    tool: "Bash",
    match: [
      {
        program: "gh|glab",
        subcommand: [
          "repo delete|archive|rename|transfer",
          "release|issue|gist|secret|variable|project|run|ssh-key|gpg-key|codespace|label delete|delete-asset|remove",
        ],
      },
      { program: "gh|glab", subcommand: "repo edit", option: "--visibility" },
      { program: "gh|glab", subcommand: "repo sync", option: "--force" },
      { program: "gh|glab", subcommand: "pr merge", option: "--admin" },
      {
        program: "gh|glab",
        subcommand: "api",
        option: ["--method=DELETE|delete", "--raw-field=*mutation*delete*", "--field=*mutation*delete*"],
      },
    ],
    action: "ask",
    reason: "This deletes or overrides something that the whole team shares. Leave that to the user.",
    examples: {
      match: ["gh repo delete acme/app --yes", "gh api -X DELETE repos/acme/app"],
      noMatch: ["gh pr view 7"],
    },
  },
]);
