// Prints how many commands a second the library judges. It runs under Node and Bun.
import { evaluate, loadConfig } from "../dist/lib/index.js";
import { COMMANDS } from "./commands.js";

const config = await loadConfig();
const judge = (count) => {
  // A changing comment keeps any cache by text from helping.
  for (let index = 0; index < count; index++)
    evaluate({ tool: "Bash", input: { command: `# ${index}\n${COMMANDS[index % COMMANDS.length]}` } }, config);
};
judge(10_000);
const started = performance.now();
judge(50_000);
console.log(Math.round(50_000 / ((performance.now() - started) / 1000)));
