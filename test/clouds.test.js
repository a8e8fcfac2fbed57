import { expect, test } from "bun:test";
import { rows } from "./support/cases.js";
import { Sandbox } from "./support/sandbox.js";

const judge = await new Sandbox({
  "plain/kustomization.yaml": "resources:\n  - deployment.yaml\n",
  "base/kustomization.yaml": "secretGenerator:\n  - name: app\n    envs: [.env]\n",
  "overlays/dev/kustomization.yaml": "resources:\n  - ../../base\n",
  "overlays/inline/kustomization.yaml": "resources: [service.yaml, ../dev]\n",
})
  .withStarter()
  .judge();

const TABLES = {
  "logging in, choosing a target and downloading never ask": `
    pass  aws sso login --profile prod
    pass  aws s3 sync s3://a b --profile prod
    pass  aws s3 cp s3://prod-logs/a.gz /tmp/a.gz
    pass  aws s3api get-object --bucket prod-a --key b c --profile prod
    pass  aws eks update-kubeconfig --name prod --profile prod
    pass  aws configure set region eu-west-1 --profile prod
    pass  aws cloudformation detect-stack-drift --stack-name prod
    pass  aws athena start-query-execution --query-string 'select 1' --profile prod
    pass  gcloud container clusters get-credentials prod --project acme-prod
    pass  gcloud config set project acme-prod
    pass  gcloud auth login --project prod
    pass  gcloud storage cp gs://a/b . --project prod
    pass  az account set --subscription prod
    pass  az aks get-credentials -g prod -n prod
    pass  az storage blob download --account-name prod -c a -n b -f c
    pass  az logout
    pass  kubectl config use-context prod
    pass  kubectl config set-context --current --namespace=prod
    pass  terraform workspace select prod
    pass  pulumi stack select prod
    pass  gcloud compute ssh a --command uptime`,
  "nor do dry runs, emulators and throw-away clusters": `
    pass  aws s3 rm s3://a --recursive --dryrun
    pass  aws ec2 terminate-instances --dry-run --instance-ids a
    pass  AWS_ENDPOINT_URL=http://localhost:4566 aws s3 rb s3://a
    ask   AWS_ENDPOINT_URL=http://localhost:4566 aws s3 rb s3://a --endpoint-url https://s3.example.com
    pass  az deployment group create --what-if
    pass  terraform state rm -dry-run a
    pass  k3d cluster delete a`,
  "the files that a cloud command reads and writes are judged": `
    ask   aws ec2 describe-instances --filters file://~/.aws/credentials
    ask   aws s3 cp s3://a/b ~/.bashrc
    ask   aws s3api get-object --bucket a --key b ~/.zshrc
    deny  aws s3 sync s3://a ~ --delete
    ask   az storage blob download -c a -n b -f ~/.bashrc
    ask   gcloud storage cp gs://a/b ~/.bashrc`,
  "so are the commands that it runs elsewhere": `
    deny  gcloud compute ssh a --command 'rm -rf /'
    deny  gcloud compute ssh a -- rm -rf /
    deny  aws ecs execute-command --task a --command 'rm -rf /'
    deny  k3s kubectl delete namespace a
    deny  docker run --rm --ulimit nofile=1 a rm -rf /
    ask   terramate run -- terraform destroy`,
  "a kustomization is not approved if it or a base generates secrets": `
    allow kustomize build plain
    pass  kustomize build base
    pass  kubectl kustomize overlays/dev
    pass  kustomize build overlays/inline`,
};

test.each(Object.entries(TABLES))("%s", (_, table) => {
  const expected = rows(table);
  expect(expected.map(([, command]) => [judge(command).decision, command])).toEqual(expected);
});
