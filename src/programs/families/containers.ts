import type { Programs } from "../program.ts";
import { compose } from "./containers/compose.ts";
import { build, docker } from "./containers/docker.ts";
import { exec, list, logs } from "./containers/shared.ts";

/** Containers on this machine. The daemon may be elsewhere, so a listing is a `query`. */
export const programs: Programs = {
  "docker podman nerdctl finch": docker,
  "docker-compose podman-compose": compose,
  buildah: {
    options: "-h --help, --version",
    subcommands: {
      "build|bud": build,
      "images containers|ls|ps info version": list,
      "from commit tag pull config copy": { does: "change" },
      "rm rmi": { does: "change", options: "-a --all" },
      run: { operands: "text command", runsIn: "container" },
      push: { does: "publish" },
      manifest: { subcommands: { push: { does: "publish" } } },
    },
  },
  crictl: {
    options: "-h --help, --version",
    subcommands: {
      "ps pods images|img stats version imagefsinfo": {
        does: "query",
        options: "-a --all, -q --quiet, --name <text>, --state <text>",
      },
      logs,
      exec,
      "stop stopp": { does: "deploy" },
      "rm rmp rmi": { does: "destroy" },
    },
  },
  ctr: {
    options: "-n --namespace <text>, -h --help",
    subcommands: {
      version: { does: "query" },
      "containers|container|c tasks|task|t namespaces|ns snapshots content": {
        subcommands: { "ls|list": list, "rm|remove|delete|del": { does: "destroy" } },
      },
      "images|image|i": {
        subcommands: { "ls|list": list, "pull import rm|remove|delete": { does: "change" }, push: { does: "publish" } },
      },
    },
  },
};
