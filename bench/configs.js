import { GLOBAL_CONFIG, Sandbox } from "../test/support/sandbox.js";

export const REGEX_RULE = '{ tool: "Bash", match: { command: /^deploy .*prod/ }, action: "ask" },';
export const CALLBACK = '(_, { command }) => (command === "deploy" ? { action: "ask" } : null),';

/** The starter config, with the text of one more rule before its own. */
export function starterWith(rule) {
  const sandbox = new Sandbox().withStarter();
  return sandbox.write({ [GLOBAL_CONFIG]: sandbox.read(GLOBAL_CONFIG).replace("export default [", `$&${rule}`) });
}
