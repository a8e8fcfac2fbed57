import type { Rule } from "../src/engine/rule.ts";

// What a config can import from "nyolo".

export { edits } from "./approvals/edits.ts";
export { fileOperations, lookAround, makeDirectories, readDirectories, tempWrites } from "./approvals/files.ts";
export { gitPush, gitWrite } from "./approvals/git-writes.ts";
export { mcpReads } from "./approvals/mcp.ts";
export { dependencies, oneLiners, packageInstalls, packageScripts, scripts } from "./approvals/project.ts";
export { queries } from "./approvals/queries.ts";
export { cloudReads, containerReads, curl, ghApi, ghPullRequests, ghReads } from "./approvals/services.ts";
export { dotnet, go, jvm, make, node, python, ruby, rust, toolchains } from "./approvals/toolchains.ts";
export * from "./recommended.ts";

/** Returns the rules as they are. It lets an editor check and complete them. */
export function defineConfig<Rules extends readonly (Rule | readonly Rule[])[]>(rules: Rules): Rules {
  return rules;
}
