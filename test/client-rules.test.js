import { expect, test } from "bun:test";
import { rows } from "./support/cases.js";
import { configOf, GLOBAL_CONFIG, Sandbox } from "./support/sandbox.js";

// A client can't enforce its own rules on a call that we approve.

const FILES = { "secrets/a.txt": "", "docs/vault/b.txt": "", "docs/c.txt": "" };

test.each([
  [
    ".claude/settings.json",
    { deny: ["Read(./secrets/**)", "Read(Vault)"] },
    `pass  xxd secrets/a.txt
     pass  for f in secrets/*; do cat "$f"; done
     pass  python3 -c 'print(open("secrets/a.txt").read())'
     pass  ls secrets
     pass  grep -rn a docs
     allow cat docs/c.txt
     ask   cat secrets/.env`,
  ],
  [
    "~/.claude/settings.json",
    { ask: ["Edit(//tmp/kept/**)"] },
    "pass F=/tmp/kept/a; echo x > $F\nallow echo x > /tmp/a",
  ],
  [
    "~/.claude/settings.json",
    { deny: ["Read(/docs/**)", "Read(~/app/secrets)"] },
    "allow cat docs/c.txt\npass cat secrets/a.txt",
  ],
  [
    ".claude/settings.local.json",
    { ask: ["Bash(git log:*)"] },
    "pass ls && timeout 5 git -C docs log\nallow git status",
  ],
  [".claude/settings.json", { deny: ["Read"] }, "pass xxd docs/c.txt\nallow git status"],
  [".claude/settings.json", { deny: ["Edit(*)"] }, "pass mkdir a\nallow cat docs/c.txt"],
  [".claude/settings.json", { deny: ["Read(./docs/*)"] }, "pass grep -r a docs\nallow grep -r a src"],
  [
    ".claude/settings.json",
    { deny: ["Edit(/docs/**)"] },
    "pass npx eslint --fix docs\npass npm run lint -- --fix\nallow npx eslint --fix src",
  ],
  [".claude/settings.local.json", { ask: ["Bash"] }, "pass ls"],
  [".claude/settings.local.json", { allow: ["Bash(ls)"], deny: [] }, "allow ls"],
])("under Claude Code's %s with %j", (file, permissions, table) => {
  const sandbox = new Sandbox({ ...FILES, [file]: `\uFEFF${JSON.stringify({ permissions })}` }).withStarter();
  expect(
    rows(table).map(([, command]) => [
      sandbox.hook(command, { fields: { permission_mode: "acceptEdits" } }).decision,
      command,
    ]),
  ).toEqual(rows(table));
});

test("they end a hand-written allow and a grant too", () => {
  const sandbox = new Sandbox({
    [GLOBAL_CONFIG]: configOf('{ match: { command: "bd *" }, action: "allow" }, ...recommended'),
    ".claude/settings.json": { permissions: { ask: ["Bash(bd *)", "Bash(git push *)"] } },
  });
  const push = () => sandbox.hook("git push -f", { env: { CLAUDE_CODE_SESSION_ATTENDED: "0" } });
  sandbox.nyolo("grant", /nyolo grant (\w+)/.exec(push().reason)[1], "--yes");
  expect([sandbox.hook("bd list").decision, push().decision]).toEqual(["pass", "pass"]);
});

test.each([
  ['prefix_rule(["git", "log"], decision="prompt")', "pass git log -3\nallow git status"],
  [
    'prefix_rule(\n  # Why\n  pattern = ["git", ["log", "show"]],\n  decision = "forbidden",\n)',
    "pass ls; git show\nallow git diff",
  ],
  [
    'prefix_rule(pattern=["git", "log"], justification="no prompt")\nprefix_rule(pattern=["cat"], decision="prompt")',
    "pass cat README.md\nallow ls",
  ],
  [
    'NAMES = ["cat"]\nfor name in NAMES:\n    prefix_rule(pattern=[name], decision="prompt")',
    "pass cat README.md\nallow ls",
  ],
])("under Codex's rules %j", async (text, table) => {
  const sandbox = new Sandbox({ "~/.codex/rules/default.rules": text });
  const [asCodex, asClaude] = [await sandbox.judge({ agent: "codex" }), await sandbox.judge()];
  expect(rows(table).map(([, command]) => [asCodex(command).decision, command])).toEqual(rows(table));
  expect(rows(table).filter(([, command]) => asClaude(command).decision !== "allow")).toEqual([]);
});
