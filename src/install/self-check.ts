import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { messageOf } from "../system/files.ts";

const CONFIG_OF_CODE = `import { system } from "nyolo"; export default [() => null, ...system];`;
/** It is only ever sent to the hook, as data. */
const DENIED = "sudo true";

/** All that a binary prints about that command, in a home of its own. */
function answerOf(binary: string): string {
  const home = mkdtempSync(join(dirname(binary), "check-"));
  try {
    mkdirSync(join(home, ".claude"));
    mkdirSync(join(home, "app"));
    writeFileSync(join(home, ".claude/nyolo.config.js"), CONFIG_OF_CODE);
    const event = { cwd: join(home, "app"), tool_name: "Bash", tool_input: { command: DENIED } };
    const { stdout, stderr } = Bun.spawnSync([binary, "hook"], {
      stdin: Buffer.from(JSON.stringify(event)),
      env: { HOME: home, USERPROFILE: home, SYSTEMROOT: process.env.SYSTEMROOT },
      timeout: 20_000,
    });
    return `${stdout}${stderr}`;
  } catch (error) {
    return messageOf(error);
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

/** Why the binary can't run a config and deny a call, if it can't. */
export function selfCheck(binary: string): string | undefined {
  const output = answerOf(binary);
  return output.includes('"deny"') && !output.includes("nyolo.config.js")
    ? undefined
    : `it does not answer as it should: ${output}`;
}
