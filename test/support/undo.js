import { expect } from "bun:test";
import { starterConfig } from "../../src/authoring/starter.ts";
import { runLine, stateOf } from "./project-state.js";
import { GLOBAL_CONFIG } from "./sandbox.js";

export const ACCEPTING = { permission_mode: "acceptEdits" };

/** The files for a sandbox with the starter config and these settings for undo. */
export function configWith(undo) {
  const settings = `export const settings = { undo: ${JSON.stringify(undo)} };`;
  return { [GLOBAL_CONFIG]: `${starterConfig(true, false)}\n${settings}` };
}

/** Runs a line, and then undo, redo and undo. Returns the hook's answer to it. */
export function expectReversible(sandbox, line, shownAs, look = stateOf) {
  const before = look(sandbox);
  const answer = runLine(sandbox, line, shownAs);
  const after = look(sandbox);
  expect(after).not.toEqual(before);
  for (const [command, state] of [
    ["undo", before],
    ["redo", after],
    ["undo", before],
  ]) {
    expect(sandbox.nyolo(command, "--yes")).toMatchObject({ status: 0, stderr: "" });
    expect(look(sandbox)).toEqual(state);
  }
  return answer;
}
