import { has, type Invocation, valuesOf } from "../../invocation.ts";
import type { Does, Program } from "../../program.ts";
import { isThrowAway } from "../../targets.ts";

/** The options with which most programs choose a cluster. A kubeconfig can name a program to run. */
export const CLUSTER = `-n --namespace <text>, --context --kube-context <text>, --kubeconfig <opaque>, --server --kube-apiserver <opaque>,
  --cluster <text>, -h --help`;

function isOnThrowAway(invocation: Invocation): boolean {
  const value = valuesOf(invocation, "--context").at(-1);
  return isThrowAway({ name: "context", value }) && !has(invocation, "--server --cluster");
}

/** It does this, unless the line names a cluster that is made for trying things out. */
function onCluster(live: Does): Program {
  return { does: (invocation) => (isOnThrowAway(invocation) ? "change" : live) };
}

export const DEPLOYS_TO_CLUSTER = onCluster("deploy");
export const DESTROYS_IN_CLUSTER = onCluster("destroy");
