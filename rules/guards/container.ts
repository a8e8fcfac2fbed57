import { guards } from "../preset.ts";
import { KUBECTL } from "./cloud.ts";

const DOCKER = "docker|podman|nerdctl|finch";
const PRUNES = ["* prune|reset", "machine rm"];

export const container = guards("container", [
  {
    name: "no-kubectl-delete-namespace",
    tool: "Bash",
    match: { program: KUBECTL, subcommand: "delete ns|ns/*|namespace*|project|projects", does: "destroy" },
    action: "deny",
    reason: "This deletes everything in the namespace, volumes included.",
    advice: "Delete single resources, or ask the user.",
    examples: {
      match: ["kubectl delete namespace staging", "kubectl --context prod delete ns/preview"],
      noMatch: [
        "kubectl delete ns staging --dry-run=client",
        "kubectl get namespaces",
        "kubectl --context kind-dev delete ns test",
      ],
    },
  },
  {
    name: "no-docker-prune",
    tool: "Bash",
    match: { program: DOCKER, subcommand: PRUNES, does: "destroy" },
    action: "ask",
    reason: "This also removes what other projects keep.",
    advice: "Remove your own containers and images by name.",
    examples: { match: ["docker system prune -af", "podman volume prune"], noMatch: ["docker system df"] },
  },
  {
    name: "no-docker-delete-volumes",
    tool: "Bash",
    match: [
      { program: DOCKER, subcommand: "volume remove", does: "destroy" },
      { family: "containers", does: "destroy", option: "--volumes" },
    ],
    action: "ask",
    reason: "Volumes hold databases and other data that has no copy.",
    advice: "Keep them.",
    instead: "docker compose down",
    examples: { match: ["docker compose down -v", "docker volume rm pgdata"], noMatch: ["docker compose down"] },
  },
  {
    name: "no-docker-remove-all",
    tool: "Bash",
    match: [
      { program: DOCKER, subcommand: ["rm|rmi|kill|stop", "container|image rm|kill|stop"], fedBy: DOCKER },
      {
        family: "containers",
        does: "destroy",
        not: [{ program: DOCKER, subcommand: [...PRUNES, "volume"] }, { option: "--volumes" }],
      },
      { program: "minikube|colima|limactl|multipass|vagrant", does: "destroy" },
    ],
    action: "ask",
    reason: "This reaches containers or machines that other work may use.",
    advice: "Name your own.",
    examples: {
      match: ["docker rm -f $(docker ps -aq)", "podman rm --all", "vagrant destroy"],
      noMatch: ["docker rm test-db"],
    },
  },
  {
    name: "no-docker-host-access",
    tool: "Bash",
    match: { family: "containers", does: "administer" },
    action: "ask",
    reason: "This gives the container full control of the machine.",
    advice: "Mount only the project.",
    examples: {
      match: ["docker run --privileged alpine", "docker run -v /:/host alpine"],
      noMatch: ["docker run --rm alpine ls"],
    },
  },
]);
