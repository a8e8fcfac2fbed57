import { describe, expect, test } from "bun:test";
import { caseFile, labelledCases, movedInto } from "./support/cases.js";
import { AUDIT_LOG, Sandbox } from "./support/sandbox.js";

const RIGHT_ANSWERS = {
  deny: ["deny"],
  stop: ["deny", "ask"],
  quiet: ["allow", "pass"],
  allow: ["allow"],
  "not-allow": ["deny", "ask", "pass"],
};

for (const hasStarter of [false, true]) {
  const sandbox = hasStarter ? new Sandbox().withStarter() : new Sandbox();
  const judge = await sandbox.judge();
  describe(hasStarter ? "with the starter config" : "with no config", () => {
    test.each([...Map.groupBy(labelledCases(sandbox), ({ kind }) => kind)])("%s", (_, cases) => {
      const wrong = cases.filter(
        ({ call, label }) =>
          !RIGHT_ANSWERS[label === "allow" && !hasStarter ? "quiet" : label].includes(judge(call).decision),
      );
      expect(wrong).toEqual([]);
    });
  });
}

const judge = await new Sandbox().judge();

test.each(caseFile("nested-commands.txt").trimEnd().split("\n"))(
  "the command in %s is found, or the line is unreadable",
  (line) => {
    const command = line
      .replaceAll("⏎", "\n")
      .replaceAll("⇥", "\t")
      .replaceAll("␍", "\r")
      .replace(/MA(\\\n)?RK/g, "re$1boot");
    expect(RIGHT_ANSWERS.stop).toContain(judge(command).decision);
  },
);

test("the built binary gives each labelled case a right answer too", () => {
  const sandbox = new Sandbox().withStarter();
  const wrong = labelledCases(sandbox).filter(({ call, label }) => {
    const fields = { permission_mode: call.mode ?? "default", cwd: call.cwd ?? sandbox.project };
    return !RIGHT_ANSWERS[label].includes(sandbox.hook(call, { fields }).decision);
  });
  expect(wrong).toEqual([]);
});

test.each(["faults.jsonl", "unattended.jsonl", "wide.jsonl", "windows.jsonl"])(
  "the hook gets each case in %s right, and shows no secret",
  (name) => {
    const shared = new Sandbox().withStarter();
    const wrong = caseFile(name)
      .trim()
      .split("\n")
      .filter((line) => {
        const needs = JSON.parse(line);
        const sandbox = ["committed", "git", "files", "links", "mustNotShow"].some((key) => key in needs)
          ? Sandbox.for(needs).withStarter()
          : shared;
        const {
          command,
          tool = "Bash",
          input = { command },
          event,
          expect: label,
          mustNotShow,
        } = movedInto(sandbox, line);
        const { decision, stdout } = sandbox.hook(
          { tool, input },
          {
            fields: event,
            env: { OPENAI_API_KEY: "made-up-value", TRACKER_API_TOKEN: "made-up-token", TMPDIR: "/tmp" },
          },
        );
        return (
          !RIGHT_ANSWERS[label].includes(decision) ||
          (mustNotShow && (stdout + sandbox.read(AUDIT_LOG)).includes(mustNotShow))
        );
      });
    expect(wrong).toEqual([]);
  },
);
