import type { Programs } from "../program.ts";
import { CLUSTER, DEPLOYS_TO_CLUSTER, DESTROYS_IN_CLUSTER } from "./kubernetes/cluster.ts";
import { helm } from "./kubernetes/helm.ts";
import { kubectl } from "./kubernetes/kubectl.ts";
import { kustomizeBuild } from "./kubernetes/kustomize.ts";

export const programs: Programs = {
  "kubectl oc k kubecolor microk8s.kubectl": kubectl,
  helm,
  helmfile: {
    options: `${CLUSTER}, -f --file <load>, -e --environment <text>, -l --selector <text>, -q --quiet, --dry-run [text], -v --version`,
    subcommands: {
      version: { does: "inspect" },
      // A helmfile's templates and hooks run commands.
      "lint list": { does: "check", options: "--skip-deps" },
      "diff template status deps repos": {},
      "apply sync": DEPLOYS_TO_CLUSTER,
      "destroy delete": DESTROYS_IN_CLUSTER,
    },
  },
  kustomize: {
    options: "-h --help",
    subcommands: {
      version: { does: "inspect", options: "--short" },
      build: kustomizeBuild,
      "create edit": { does: "edit", operands: "text..." },
    },
  },
  "kubectx kubens": {
    does: ({ operands }) => (operands.length ? "change" : "query"),
    options: "-c --current, -h --help",
  },
  stern: {
    does: "query",
    options: `${CLUSTER}, -A --all-namespaces, -l --selector <text>, -c --container <text>, -s --since <text>, --tail <number>, --no-follow,
      -t --timestamps [text], -i --include <text>, -e --exclude <text>, -E --exclude-container <text>, -o --output <text>, --color <text>, -v --version`,
    obeys: "STERN*",
  },
  k9s: { does: "serve", options: `${CLUSTER}, --readonly`, subcommands: { "version info": { does: "inspect" } } },
};
