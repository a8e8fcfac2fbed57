import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { messageOf } from "../system/files.ts";

const CONFIG_OF_CODE = `import { system } from "nyolo"; export default [() => null, ...system];`;
const PLAIN_CONFIG = `import { recommended, toolchains } from "nyolo"; export default [...toolchains(), ...recommended];`;
/** Commands of the usual kinds. They are only ever sent to the hook, as data. */
const USUAL_LINE = `cd . && git log -5 | head -3; grep -rn "a" src/*.ts 2>/dev/null || echo "$(pwd)"; npm test; tool list`;

/** Has a binary judge a command in a home of its own, once with each set of variables. Returns all that it printed. */
function judgeIn(binary: string, config: string, command: string, runs: readonly object[]): string {
  const home = mkdtempSync(join(dirname(binary), "check-"));
  try {
    mkdirSync(join(home, ".claude"));
    mkdirSync(join(home, "app"));
    writeFileSync(join(home, ".claude/nyolo.config.js"), config);
    const event = { cwd: join(home, "app"), permission_mode: "default", tool_name: "Bash", tool_input: { command } };
    const outputs = runs.map((variables) => {
      const env = { HOME: home, USERPROFILE: home, SYSTEMROOT: process.env.SYSTEMROOT, ...variables };
      const { stdout, stderr } = Bun.spawnSync([binary, "hook"], {
        stdin: Buffer.from(JSON.stringify(event)),
        env,
        timeout: 20_000,
      });
      return `${stdout}${stderr}`;
    });
    return outputs.join("");
  } catch (error) {
    return messageOf(error);
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

/** Why the binary can't run a config and deny a call, if it can't. */
export function selfCheck(binary: string): string | undefined {
  const output = judgeIn(binary, CONFIG_OF_CODE, "sudo true", [{}]);
  return output.includes('"deny"') && !output.includes("nyolo.config.js")
    ? undefined
    : `it does not answer as it should: ${output}`;
}

/** Has a recording build note the code that a usual call runs. Its first call only fills the config's cache. */
export function recordOrder(binary: string, orderFile: string): void {
  judgeIn(binary, PLAIN_CONFIG, USUAL_LINE, [{}, { BUN_AOT_ORDER_OUT: orderFile }]);
}
