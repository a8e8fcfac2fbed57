import { runHook } from "./hook/run.ts";
import { inputIsTerminal } from "./system/stdio.ts";

const args = process.argv.slice(2);
const [command, option, agent] = args;
const isHook =
  command === "hook"
    ? args.length === 1 || (args.length === 3 && option === "--agent")
    : !args.length && !inputIsTerminal();

// The hook runs before every tool call, so it does not wait for the argument parser to load.
if (isHook) await runHook({ agent });
if (command === "serve" && option === "--worker") await (await import("./hook/resident/worker.ts")).runWorker();
await (await import("./cli/program.ts")).runCli(args);
