import { guards, type PresetRule } from "../preset.ts";

function accountWide(program: string, dangerous: string): PresetRule {
  return {
    name: `no-cloud-${program}`,
    tool: "Bash",
    match: { program, does: ["deploy", "destroy", "publish", "send", "spend", "administer"] },
    action: "ask",
    reason: "This acts on a live cloud account.",
    advice: "Give the user the command and say what it will change.",
    examples: { match: [dangerous], noMatch: [`${program} --version`, `${program} help`] },
  };
}

export const KUBECTL = "kubectl|oc|k|kubecolor|microk8s.kubectl";

const HAVE_OWN_GUARDS = `aws|gcloud|az|terraform|tofu|terragrunt|${KUBECTL}|helm|helmfile|pulumi|ansible|ansible-playbook`;

export const PLATFORMS = [
  "hosting",
  "secrets",
  "agents",
  "kubernetes",
  "infrastructure",
  "cloud",
  "gitops",
  "backups",
  "storage",
  "customers",
  "gateways",
] as const;

export const cloud = guards("cloud", [
  accountWide("aws", "aws s3 rm s3://assets --recursive"),
  accountWide("gcloud", "gcloud compute instances delete web-1"),
  accountWide("az", "az group delete --name prod"),
  {
    name: "no-cloud-terraform-mutate",
    tool: "Bash",
    match: { program: "terraform|tofu|terragrunt", does: ["deploy", "destroy"] },
    action: "ask",
    reason: "This changes live infrastructure or its state.",
    advice: "Show the user a plan.",
    instead: "terraform plan",
    examples: { match: ["terraform apply", "terraform -chdir=prod destroy"], noMatch: ["terraform plan -destroy"] },
  },
  {
    name: "no-cloud-kubectl-mutate",
    tool: "Bash",
    match: { program: KUBECTL, does: ["deploy", "destroy"] },
    action: "ask",
    reason: "This changes a live cluster.",
    advice: "Show the user the difference first.",
    instead: "kubectl diff -f FILE",
    examples: { match: ["kubectl apply -f k8s", "kubectl -n prod delete pod api"], noMatch: ["kubectl get pods"] },
  },
  {
    name: "no-cloud-helm-mutate",
    tool: "Bash",
    match: { program: "helm|helmfile", does: ["deploy", "destroy"] },
    action: "ask",
    reason: "This changes a live release.",
    advice: "Add --dry-run and show the user the result.",
    examples: { match: ["helm uninstall api"], noMatch: ["helm upgrade api ./chart --dry-run", "helm list"] },
  },
  {
    name: "no-cloud-pulumi-mutate",
    tool: "Bash",
    match: { program: "pulumi", does: ["deploy", "destroy"] },
    action: "ask",
    reason: "This changes live infrastructure or its state.",
    advice: "Show the user a preview.",
    instead: "pulumi preview",
    examples: { match: ["pulumi up --yes"], noMatch: ["pulumi preview"] },
  },
  {
    name: "no-cloud-ansible",
    tool: "Bash",
    match: { program: "ansible|ansible-playbook", does: "deploy" },
    action: "ask",
    reason: "This changes other machines.",
    advice: "Add --check and show the user the result.",
    examples: {
      match: ["ansible-playbook site.yml"],
      noMatch: ["ansible-playbook site.yml --check", "ansible all -m ping"],
    },
  },
  {
    name: "no-platform-delete",
    tool: "Bash",
    match: {
      family: PLATFORMS,
      does: "destroy",
      not: { program: HAVE_OWN_GUARDS },
    },
    action: "ask",
    reason: "This deletes something that is hosted, and probably has no copy.",
    advice: "Leave that to the user.",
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
    match: { does: "deploy", not: { program: HAVE_OWN_GUARDS } },
    action: "ask",
    reason: "This changes what is live.",
    advice: "Build locally, and let the user release it.",
    examples: {
      match: ["vercel --prod", "npx wrangler deploy", "netlify deploy --prod"],
      noMatch: ["vercel build", "wrangler dev"],
    },
  },
  {
    name: "no-forge-delete",
    tool: "Bash",
    match: { family: "forges", does: "destroy" },
    action: "ask",
    reason: "This deletes or overrides something that the whole team shares.",
    advice: "Leave that to the user.",
    examples: {
      match: ["gh repo delete acme/app --yes", "gh api -X DELETE repos/acme/app"],
      noMatch: ["gh pr view 7"],
    },
  },
]);
