import { type Effect, file } from "../languages/effect.ts";
import { word } from "../text/word.ts";
import { type Invocation, valuesOf } from "./invocation.ts";
import { uploads } from "./network.ts";
import type { Program, Programs } from "./program.ts";

const CONTAINER = `-e --env <text>, --env-file <text>, -u --user <text>, -w --workdir <text>, -i --interactive, -t --tty, -T, -d --detach`;

const containerExec: Program = {
  options: `${CONTAINER}, --index <text>`,
  operands: "text command",
  runsIn: "container",
};

const containerRun: Program = {
  ...containerExec,
  options: `${CONTAINER}, -v --volume <text>, --mount <text>, -p --publish <text>, --name <text>, --network --net <text>, --entrypoint <text>,
    --platform <text>, -l --label <text>, -m --memory <text>, --cpus <text>, --restart <text>, --add-host <text>, -h --hostname <text>, --gpus <text>,
    --cap-add <text>, --device <text>, --pull <text>, --shm-size <text>, --rm`,
};

/** The local files among the operands of a copy to or from somewhere else. */
function copiedFiles({ operands }: Invocation): Effect[] {
  const isLocal = ({ shape }: { shape: string }): boolean => shape !== "-" && !/^[^/]+:/.test(shape);
  const [source, target] = operands;
  return [
    ...(source && isLocal(source) ? [file("read", source, { recursive: true })] : []),
    ...(target && isLocal(target) ? [file("write", target)] : []),
  ];
}

const compose: Program = {
  options:
    "-f --file <text>, -p --project-name <text>, --profile <text>, --env-file <text>, --project-directory <text>, --dry-run",
  subcommands: {
    down: { options: "-v --volumes, --rmi <text>, -t --timeout <text>" },
    rm: { options: "-v --volumes, -f --force" },
    up: { options: "-V --renew-anon-volumes" },
    logs: { options: "-f --follow, -n --tail <text>" },
    exec: containerExec,
    run: containerRun,
  },
};

const containerRemove: Program = { options: "-f --force, -v --volumes" };
const removable: Program = { subcommands: { "rm|remove": { options: "-f --force" }, "ls|list": {} } };

const KUBERNETES =
  "-n --namespace <text>, --context --kube-context <text>, --kubeconfig <text>, -o --output <text>, -l --selector <text>, --dry-run [text]";

export const cloudPrograms: Programs = {
  "docker podman nerdctl": {
    options:
      "-H --host <text>, --context <text>, --config <opaque>, -l --log-level <text>, --format <text>, --filter <text>",
    subcommands: {
      exec: containerExec,
      run: containerRun,
      rm: containerRemove,
      rmi: containerRemove,
      cp: { effects: copiedFiles },
      container: {
        subcommands: { exec: containerExec, run: containerRun, "rm|remove": containerRemove, "ls|list|ps": {} },
      },
      "volume image network": removable,
      compose,
    },
  },
  "docker-compose podman-compose": compose,
  "kubectl oc k": {
    options: `${KUBERNETES}, -s --server <text>, --cluster <text>, --user <text>, --as <text>, --token <text>, -f --filename <text>,
      -c --container <text>, -A --all-namespaces, --field-selector <text>, --grace-period <text>, --timeout <text>, -h --help`,
    subcommands: {
      "exec rsh": { options: "-i --stdin, -t --tty", operands: "text command", runsIn: "container" },
      logs: { options: "-f --follow" },
      cp: { effects: copiedFiles },
    },
  },
  "helm helmfile": {
    options: `${KUBERNETES}, -f --values --file <text>, --set <text>, -e --environment <text>, -h --help`,
  },
  "terraform tofu terragrunt": {
    syntax: "single-dash",
    options: "-chdir <chdir>, -var <text>, -var-file <text>, -target <text>, -h -help --help",
  },
  pulumi: { options: "-s --stack <text>, -C --cwd <chdir>, -h --help, --preview-only --dry-run" },
  "ansible ansible-playbook": {
    options:
      "-C --check --syntax-check --list-hosts --list-tasks --dry-run, -i --inventory <text>, -m --module-name <text>, -a --args <text>, -e --extra-vars <text>, -h --help",
  },
  aws: {
    options:
      "--profile <text>, --region <text>, --output <text>, --endpoint-url <text>, --query <text>, --dryrun --dry-run, --no-cli-pager, --version",
    subcommands: { s3: { subcommands: { "cp mv sync": { effects: copiedFiles } } } },
  },
  gcloud: {
    options:
      "--project <text>, --account <text>, --configuration <text>, --format <text>, --region <text>, --zone <text>, --filter <text>, -h --help",
  },
  az: {
    options:
      "--subscription <text>, -g --resource-group <text>, -n --name <text>, -o --output <text>, --query <text>, -h --help",
  },
  gsutil: {
    options: "-m, -o <text>, -h <text>, -u <text>",
    subcommands: { "cp mv": { effects: copiedFiles }, rsync: { options: "-n --dry-run", effects: copiedFiles } },
  },
  rclone: {
    options: "-n --dry-run, --config <text>",
    subcommands: { "copy copyto sync move": { effects: copiedFiles } },
  },
  heroku: {
    options: "-a --app <text>, -r --remote <text>, -h --help",
    subcommands: {
      run: { operands: "shell", runsIn: "container" },
      "pg:psql": { language: "sql", options: "-c --command <code>" },
    },
  },
  "fly flyctl": {
    options: "-a --app <text>, -c --config <text>, -C --command <shell>, -h --help",
    runsIn: "container",
  },
  railway: { subcommands: { run: { options: "-s --service <text>, -e --environment <text>", operands: "command" } } },
  "gh glab": {
    options: `-R --repo <text>, -t --title --template <text>, -b --body <text>, -F --body-file --notes-file <read>, -n --notes <text>, -q --jq <filter>,
      --json <text>, -L --limit <text>, -w --web, -h --help`,
    subcommands: {
      api: {
        options:
          "-X --method <text>, -f --raw-field <text>, -F --field <text>, -H --header <text>, --input <read>, --hostname <text>, --cache <text>, -p --preview <text>",
        effects: (invocation) => uploads(valuesOf(invocation, "--field")),
      },
      gist: {
        subcommands: { "create|new": { options: "-d --desc <text>, -f --filename <text>", operands: "read..." } },
      },
      release: {
        subcommands: {
          "create|new upload": {
            effects: ({ operands }) =>
              operands.slice(1).map((operand) => file("read", word(operand.shape.replace(/#.*/, "")), { operand })),
          },
        },
      },
      auth: { subcommands: { status: { options: "-t --show-token, -h --hostname <text>" } } },
      "secret variable": { subcommands: { set: { options: "-f --env-file <read>" } } },
    },
  },
};
