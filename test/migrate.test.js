import { expect, test } from "bun:test";
import { rows } from "./support/cases.js";
import { GLOBAL_CONFIG, Sandbox } from "./support/sandbox.js";

const ANUMATI = {
  audit: { audit_level: "matched" },
  allow: [
    { tool: "Bash", matcher: "curl", allowed_domains: ["api.github.com"] },
    { tool: "Bash", matcher: "git-write", allowed_git_ops: ["add", "clean", "pull"] },
    { tool: "Bash", matcher: "curl", allowed_domains: ["plain.test"], scheme: "http" },
    { tool: "Bash", matcher: "prettier", allow_write: true },
    { tool: "Bash", matcher: "cargo" },
    { tool: "Bash", matcher: "telepathy" },
  ],
};
const MMI = `include = ["more.toml"]
[[deny.simple]]
name = "no-netcat"
commands = ["nc"]
[[deny.regex]]
pattern = 'rm\\s+(-[rf]+\\s+)*/'
[[commands.subcommand]]
command = "bd"
subcommands = ["list"]
flags = ["-C <arg>"]
[[commands.simple]]
commands = ["linecount", "python"]
[[wrappers.command]]
command = "retry"
flags = ["-n <arg>"]
`;
const MORE =
  '[[rewrites.simple]]\nmatch = ["pip"]\nreplace = "uv pip"\n[[commands.regex]]\npattern = \'^just\\s+docs$\'\n';
const CLAUDE = {
  permissions: {
    allow: [
      "Bash(bd list:*)",
      "Bash(git push *)",
      "Bash(python3:*)",
      "WebFetch(domain:a.test)",
      "*",
      "mcp__*",
      "Write(docs/**)",
      "Edit(/src/**)",
      "Edit(notes/**)",
      "Bash(done)",
      "Bash(ls | wc)",
    ],
    deny: ["Read(./private/**)", "Read(./Vault)"],
    ask: ["Bash(bd list --all)"],
    defaultMode: "plan",
  },
};

test.each([
  [
    "anumati",
    { "~/.claude/permissions.json": ANUMATI },
    ["clean", "pull", "telepathy", "audit_level"],
    "allow curl https://api.github.com/x\nallow git add .\nallow cargo test\nask git clean -f\npass git pull\nallow curl http://plain.test\npass curl http://api.github.com/x\nallow npx prettier -w .\npass npx eslint .\npass npm test",
  ],
  [
    "mmi",
    { "~/.config/mmi/config.toml": `\uFEFF${MMI.replaceAll("\n", "\r\n")}`, "~/.config/mmi/more.toml": MORE },
    ["python"],
    "deny nc -z a 1\nallow retry -n 2 bd list\nallow just docs\ndeny pip install a\nask python a.py\nallow linecount /opt/prod\nallow bd -C a list\ndeny nc.openbsd a\nask rm -rf node_modules\ndeny rm -rf /srv",
  ],
  [
    "Claude Code",
    { "~/.claude/settings.json": CLAUDE },
    ["python3", "defaultMode", "mcp__*", "Write(docs/**)", "Bash(done)"],
    "allow bd list -n 2\nask bd list --all\nallow git push origin\nask git push -f\ndeny cat private/a\ndeny cat a/private/b\ndeny cat a/vault/b\npass ls > docs/a\npass ls > src/a\nallow ls > notes/a\npass ls > a/notes/b\npass python3 a.py",
  ],
])("migrate carries over the rules of %s, and lists the rest", async (_, files, leftOut, table) => {
  const sandbox = new Sandbox(files);
  const [, report] = sandbox.nyolo("migrate").stdout.split("Not carried over:");
  for (const each of leftOut) expect(report).toContain(each);
  const judge = await sandbox.judge();
  const expected = rows(`${table}\ndeny sudo ls`);
  expect(expected.map(([, command]) => [judge(command).decision, command])).toEqual(expected);
  expect(sandbox.data("check").warnings).toEqual([]);
  const first = sandbox.read(GLOBAL_CONFIG);
  sandbox.nyolo("migrate");
  expect(sandbox.read(GLOBAL_CONFIG)).toBe(first);
});

test("a project's rules go into that project, trusted", () => {
  const sandbox = new Sandbox({ ".claude/settings.local.json": CLAUDE });
  sandbox.nyolo("migrate");
  expect([sandbox.read("nyolo.config.js").includes("bd list"), sandbox.hook("bd list").decision]).toEqual([
    true,
    "allow",
  ]);
});

test.each([
  ["config.toml", "[[deny", /config\.toml:1:\d+: /],
  ["config.toml", 'include = ["gone.toml"]', /gone\.toml/],
  ["permissions.json", '{"allow": [}', /permissions\.json:1:12/],
])("%s with %p is refused", (file, text, cause) => {
  expect(new Sandbox({ [file]: text }).nyolo("migrate", file)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(cause),
  });
});
