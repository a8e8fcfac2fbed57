import { copiedFiles } from "../copies.ts";
import { has, valuesOf } from "../invocation.ts";
import type { Program, Programs } from "../program.ts";

const CLUSTER = `-n --namespace <text>, --context --kube-context <text>, --kubeconfig <opaque>, -l --selector <text>, --dry-run [text], -h --help,
  -A --all-namespaces`;

/** A full manifest, like `describe`, shows the values of environment variables. */
const getting: Program["does"] = (invocation) => {
  const format = valuesOf(invocation, "--output").at(-1)?.shape ?? "wide";
  const isBrief = (format === "wide" || format === "name") && !has(invocation, "--filename");
  if (!invocation.operands.some(({ shape }) => /secret/i.test(shape))) return isBrief ? "query" : undefined;
  return isBrief ? undefined : "reveal";
};

export const programs: Programs = {
  "kubectl oc k": {
    options: `${CLUSTER}, -o --output <text>, -s --server <opaque>, --cluster <text>, --user <text>, --as <opaque>, --token <opaque>, -f --filename <text>,
      -c --container <text>, --field-selector <text>, --grace-period <number>, --timeout <text>, --request-timeout <text>`,
    obeys: "KUBE*",
    subcommands: {
      get: {
        does: getting,
        options:
          "--show-labels, --sort-by <text>, --no-headers, -L --label-columns <text>, -w --watch, --ignore-not-found",
      },
      logs: {
        does: "query",
        options:
          "-f --follow, -p --previous, --tail <number>, --since <text>, --since-time <text>, --timestamps, --all-containers, --prefix",
      },
      "top events explain version api-resources api-versions": {
        does: "query",
        options: "--sort-by <text>, --containers, --recursive, --client, --for <text>",
      },
      "cluster-info": { does: "query", operands: "" },
      auth: { subcommands: { "can-i": { does: "query", options: "--list" } } },
      "exec rsh": { options: "-i --stdin, -t --tty", operands: "text command", runsIn: "container" },
      cp: { effects: copiedFiles },
      apply: { does: "deploy", operands: "text...", subcommands: { "view-last-applied": {} } },
      "create edit patch replace scale autoscale drain cordon taint set label annotate expose run": { does: "deploy" },
      delete: { does: "destroy" },
      rollout: {
        subcommands: {
          "restart undo pause": { does: "deploy" },
          "status history": { does: "query", options: "-w --watch" },
        },
      },
      config: {
        subcommands: {
          "current-context get-contexts": { does: "query" },
          "delete-*": { does: "destroy" },
          view: { options: "--raw", when: { "--raw": { does: "reveal" } } },
        },
      },
    },
  },
  helm: {
    options: `${CLUSTER}, -o --output <text>, -f --values <text>, --set <text>`,
    obeys: "HELM_*",
    subcommands: {
      version: { does: "inspect", options: "--short" },
      "install upgrade rollback": { does: "deploy" },
      "uninstall|delete|del|un": { does: "destroy" },
      push: { does: "publish" },
    },
  },
  helmfile: {
    options: `${CLUSTER}, -f --file <text>, -e --environment <text>`,
    subcommands: { "apply sync": { does: "deploy" }, "destroy delete": { does: "destroy" } },
  },
};
