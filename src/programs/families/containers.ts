import { copiedFiles } from "../copies.ts";
import type { Program, Programs } from "../program.ts";

const DESTROYS: Program = { does: "destroy" };
const PUBLISHES: Program = { does: "publish" };
const CONTAINER =
  "-e --env <text>, --env-file <text>, -u --user <text>, -w --workdir <text>, -i --interactive, -t --tty, -T, -d --detach";
const LISTING = "-a --all, -q --quiet, -f --filter <text>, --format <text>";

const exec: Program = { options: `${CONTAINER}, --index <text>`, operands: "text command", runsIn: "container" };

const run: Program = {
  ...exec,
  options: `${CONTAINER}, -v --volume <text>, --mount <text>, -p --publish <text>, --name <text>, --network --net <text>, --entrypoint <text>,
    --platform <text>, -l --label <text>, -m --memory <text>, --cpus <text>, --restart <text>, --add-host <text>, -h --hostname <text>, --gpus <text>,
    --cap-add <text>, --device <text>, --pull <text>, --shm-size <text>, --rm, --privileged`,
  when: { "--privileged --volume=/:*": { does: "administer" } },
};

/** Without `--no-trunc`, which shows a container's whole command line. */
const list: Program = { does: "query", options: `${LISTING}, -s --size, -n --last <number>, -l --latest, --digests` };
const logs: Program = {
  does: "query",
  options:
    "-f --follow, -n --tail <text>, --since <text>, --until <text>, -t --timestamps, --no-color, --no-log-prefix",
};
const remove: Program = { options: "-f --force, -v --volumes, -a --all", when: { "--volumes --all": DESTROYS } };
const build: Program = { options: "--push", when: { "--push": PUBLISHES } };

const compose: Program = {
  leadingOptions:
    "-f --file <load>, -p --project-name <text>, --profile <text>, --env-file <text>, --project-directory <text>",
  options: "--dry-run, --help",
  subcommands: {
    down: { options: "-v --volumes, --rmi <text>, -t --timeout <number>", when: { "--volumes": DESTROYS } },
    rm: { options: "-v --volumes, -f --force", when: { "--volumes": DESTROYS } },
    up: { options: "-V --renew-anon-volumes" },
    "ps ls images": { does: "query", options: `${LISTING}, --services, --status <text>` },
    logs,
    exec,
    run,
    push: PUBLISHES,
  },
};

/** Containers and virtual machines on this machine. The daemon may be elsewhere, so a listing is a `query`. */
export const programs: Programs = {
  "docker podman nerdctl": {
    leadingOptions: "-H --host <opaque>, -c --context <text>, --config <opaque>, -l --log-level <text>, -v --version",
    options: "--help",
    obeys: "DOCKER_* COMPOSE_*",
    subcommands: {
      exec,
      run,
      "rm rmi": remove,
      kill: { options: "-a --all", when: { "--all": DESTROYS } },
      stop: {},
      cp: { effects: copiedFiles },
      "ps images": list,
      logs,
      "info port stats": { does: "query", options: "--format <text>, --no-stream, -a --all" },
      version: { does: "inspect", options: "-f --format <text>" },
      push: PUBLISHES,
      "build buildx": build,
      container: {
        subcommands: { exec, run, "rm|remove": remove, "ls|list|ps": list, prune: DESTROYS, "kill stop": {} },
      },
      image: {
        subcommands: {
          "rm|remove": { options: "-f --force" },
          "ls|list": list,
          prune: { options: "-a --all", when: { "--all": DESTROYS } },
          push: PUBLISHES,
        },
      },
      volume: {
        subcommands: { "rm|remove": { does: "destroy", options: "-f --force" }, "ls|list": list, prune: DESTROYS },
      },
      network: { subcommands: { "rm|remove": {}, "ls|list": list, prune: DESTROYS } },
      context: { subcommands: { "ls|list": list } },
      manifest: { subcommands: { push: PUBLISHES } },
      system: { subcommands: { df: { does: "query", options: "-v --verbose" }, "prune reset": DESTROYS } },
      machine: { subcommands: { "reset rm": DESTROYS } },
      compose,
    },
  },
  "docker-compose podman-compose": compose,
  "oras crane": { subcommands: { "push delete": PUBLISHES } },
  "minikube kind k3d colima limactl multipass": { when: { "delete purge": DESTROYS } },
  vagrant: { subcommands: { destroy: DESTROYS, ssh: { options: "-c --command <shell>", runsIn: "host" } } },
};
