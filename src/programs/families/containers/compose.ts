import type { Program } from "../../program.ts";
import { changesContainers } from "./daemon.ts";
import { BUILDING, changes, exec, LISTING, logs, run, stats } from "./shared.ts";

const LOSES_VOLUMES = { "--volumes": { does: "destroy" } } as const;

export const compose: Program = {
  leadingOptions: `-f --file <load>, -p --project-name <text>, --profile <text>, --env-file <text>, --project-directory <text>, --ansi <text>,
    --progress <text>, --parallel <text>, --compatibility, -v --version`,
  options: "--dry-run, --help",
  variables: "COMPOSE_PROJECT_NAME COMPOSE_PROFILES",
  subcommands: {
    version: { does: "inspect", options: "--short, -f --format <text>" },
    "ps ls images volumes": {
      does: "query",
      options: `${LISTING}, --services, --status <text>, --orphans [text]`,
    },
    "port events": {
      does: "query",
      options: "--protocol <text>, --index <number>, --json, --since <text>, --until <text>",
    },
    top: { does: "query" },
    logs,
    stats,
    // In full, it fills in the values from env files.
    "config|convert": {
      options:
        "-q --quiet, --services, --images, --profiles, --volumes, --networks, --format <text>, -o --output <overwrite>, --environment",
      when: {
        "--quiet --services --images --profiles --volumes --networks": { does: "inspect" },
        "--environment": { does: "reveal" },
      },
    },
    build: {
      does: "check",
      options: `${BUILDING}, --with-dependencies, --parallel`,
      when: { "--push": { does: "publish" } },
    },
    up: {
      does: changesContainers,
      options: "-V --renew-anon-volumes, -d --detach, --build, --wait, --force-recreate, --remove-orphans",
    },
    down: {
      does: changesContainers,
      options: "-v --volumes, --rmi <text>, -t --timeout <number>, --remove-orphans",
      when: LOSES_VOLUMES,
    },
    rm: { does: changesContainers, options: "-v --volumes, -f --force, -s --stop", when: LOSES_VOLUMES },
    "start stop restart kill pause unpause create scale": changes,
    pull: { does: "install" },
    watch: { does: "serve" },
    exec,
    run,
    "push publish": { does: "publish" },
  },
};
