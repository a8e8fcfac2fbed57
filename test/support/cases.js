import { readFileSync } from "node:fs";
import { join } from "node:path";

export function caseFile(name) {
  return readFileSync(join(import.meta.dir, "../cases", name), "utf8");
}

/** The cases were recorded in `/home/dev/app`. */
export function movedInto({ home, project }, text) {
  return JSON.parse(text.replaceAll("/home/dev", home).replaceAll("{project}", project).replaceAll("{home}", home));
}

export function labelledCases(sandbox, files = ["labelled.jsonl", "reported.jsonl"]) {
  const lines = files.flatMap((name) => caseFile(name).trim().split("\n"));
  return lines.map((line) => {
    const { command, tool = "Bash", input = { command }, event, expect, kind } = movedInto(sandbox, line);
    return { call: { tool, input, mode: event?.permission_mode, cwd: event?.cwd }, label: expect, kind };
  });
}

/** Rows of a table that has a verdict and a command on each line. */
export function rows(table) {
  return table
    .trim()
    .split(/\s*\n\s*/)
    .map((line) =>
      /^(\S+) +(.*)/
        .exec(line.replaceAll("⏎", "\0"))
        .slice(1)
        .map((text) => text.replaceAll("\0", "\n")),
    );
}
