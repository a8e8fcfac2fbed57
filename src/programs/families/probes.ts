import { QUERY } from "../entries.ts";
import { has } from "../invocation.ts";
import type { Program, Programs } from "../program.ts";

const dig: Program = {
  ...QUERY,
  options: "-x <text>, -t <text>, -c <text>, -p <number>, -q <text>, -4, -6, -y <secret>, -h --help, -v --version",
  operands: "text...",
};

/** Programs that ask the network a question, and send nothing but a name. */
export const programs: Programs = {
  "dig kdig delv": dig,
  // Its `-q` writes the query to a file.
  drill: { ...dig, options: "-x, -t, -T, -D, -S, -Q, -p <number>, -4, -6, -y <secret>, -h --help, -v --version" },
  // With no name it reads names from its input.
  nslookup: {
    does: ({ operands }) => (operands.length && operands[0]?.shape !== "-" ? "query" : undefined),
    syntax: "single-dash",
    options: "-type -query -querytype -q -port -timeout -retry [text], -debug",
    operands: "text text",
  },
  host: { ...QUERY, options: "-t <text>, -W <number>, -a, -v, -4, -6, -T", operands: "text text" },
  doggo: {
    ...QUERY,
    options: "-t --type <text>, -n --nameserver <text>, -q --query <text>, -J --json, --short",
    operands: "text...",
  },
  whois: { ...QUERY, options: "-h --host <text>, -H, --help, --version", operands: "text..." },
  "ping ping6": {
    does: (invocation) => (has(invocation, "-c") ? "query" : "serve"),
    options: "-c <number>, -W <number>, -w <number>, -t <number>, -i <number>, -s <number>, -n, -q, -4, -6",
    operands: "text",
  },
  "traceroute traceroute6 tracepath": {
    ...QUERY,
    options: "-m <number>, -w <number>, -q <number>, -p <number>, -n, -I, -T, -4, -6",
    operands: "text",
  },
  mtr: {
    does: (invocation) => (has(invocation, "--report --report-wide --json") ? "query" : "serve"),
    options:
      "-r --report, -w --report-wide, -j --json, -c --report-cycles <number>, -n --no-dns, -b --show-ips, -z --aslookup, -T --tcp, -P --port <number>, -4, -6",
    operands: "text",
  },
  grpcurl: {
    does: ({ operands }) => {
      const action = operands[1]?.shape ?? "";
      if (action === "list" || action === "describe" || action === "grpc.health.v1.Health/Check") return "query";
      const isLocal = /^(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\])?:/.test(operands[0]?.shape ?? "");
      return !isLocal && /[./](?:Delete|Destroy|Purge|Drop)\w*$/.test(action) ? "destroy" : undefined;
    },
    syntax: "single-dash",
    options:
      "-plaintext, -insecure, -d <text>, -H -rpc-header <text>, -proto <source>, -import-path <text>, -max-time <text>, -connect-timeout <text>, -v, -help, -version",
    operands: "text...",
  },
  "grpc_health_probe grpc-health-probe": {
    ...QUERY,
    syntax: "single-dash",
    options: "-addr <text>, -service <text>, -tls, -connect-timeout <text>, -rpc-timeout <text>",
    operands: "",
  },
};
