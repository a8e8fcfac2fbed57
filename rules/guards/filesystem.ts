import { type Clause, guards, NOT_TEMP, OUTSIDE } from "../preset.ts";

/** As Git Bash and as WSL spell them. */
const WINDOWS_DIRECTORIES = ["Windows", "Windows/System32", "ProgramData", "Program Files", "Users"].flatMap((name) => [
  `c/${name}`,
  `mnt/c/${name}`,
]);

const OTHER_DRIVES = [..."defghijklmnopqrstuvwxyz"].flatMap((letter) => [letter, `mnt/${letter}`]);

const SYSTEM_DIRECTORIES =
  `bin boot dev etc home lib lib64 opt root sbin srv sys usr usr/bin usr/lib usr/local usr/share
  var var/lib Applications Library System Users Volumes private/etc private/var`
    .split(/\s+/)
    .concat(WINDOWS_DIRECTORIES, OTHER_DRIVES)
    .map((directory) => `/${directory}/*`);

/** What a tool makes again by itself, wherever it lies. */
const REGENERATED = [
  "**/{node_modules,__pycache__,.pytest_cache,.mypy_cache,.ruff_cache,.turbo,.next,.nuxt,.parcel-cache}/**",
  "**/{*.pyc,.DS_Store,*.tsbuildinfo}",
];
const CACHES = [
  "~/{.cache,Library/Caches,Library/Developer/Xcode/DerivedData,.npm/_cacache,.npm/_npx,.npm/_logs}/**",
  "~/{.gradle/caches,.m2/repository,.cargo/registry,.bun/install/cache,.pnpm-store,go/pkg/mod}/**",
  "~/{.nuget/packages,AppData/Local/npm-cache,AppData/Local/pip/cache,AppData/Local/Yarn/Cache,AppData/Local/go-build}/**",
];

/** A worktree of the project may lie in a temp directory. */
const DELETE = { access: "delete", location: ["project", "temp"], remote: false } as const;

/** Programs that list files. */
const LISTERS = "git|ls|find|fd|grep|rg|ag|jq|cat|comm|get-childitem|get-content|select-string";

const AGENTS_OWN: readonly Clause[] = [{ clientFile: "notes" }, { sessionMade: true }];

export const filesystem = guards("filesystem", [
  {
    name: "no-rm-rf-root",
    match: { access: ["delete", "move"], covers: SYSTEM_DIRECTORIES },
    action: "deny",
    reason: "This would destroy the operating system or a whole drive.",
    advice: "Name the exact paths that should go.",
    examples: {
      match: ["rm -rf /", "rm -r -f -- /usr/*", "cd / && rm -rf etc", "find / -delete", "mv /etc /tmp/etc"],
      noMatch: ["rm -rf /tmp/build", "echo rm -rf /"],
    },
  },
  {
    name: "no-rm-rf-home",
    match: { access: ["delete", "move"], covers: "~/*" },
    action: "deny",
    reason: "This would destroy the home directory.",
    advice: "Name the exact paths that should go.",
    examples: { match: ["rm -rf ~", 'rm -rf "$HOME"/*', "rsync -a --delete dist/ ~/"], noMatch: ["rm -rf '~'"] },
  },
  {
    name: "no-rm-rf-cwd",
    match: { access: "delete", covers: "." },
    action: "deny",
    reason: "This would destroy the whole project, with its history.",
    advice: "Name the paths inside it that should go.",
    examples: { match: ["rm -rf .", 'rm -rf "$(pwd)"', "rm -rf src/.."], noMatch: ["rm -rf ./dist"] },
  },
  {
    name: "no-empty-project",
    match: { access: ["delete", "move"], covers: "./*", not: { destination: "project" } },
    action: "ask",
    reason: "This takes every file of the project.",
    advice: "Name the paths that should go.",
    examples: {
      match: ["rm -rf *", "cd /tmp/gone; rm -rf ./*", "find . -type f -delete", "mv ../app /tmp/old"],
      noMatch: ["rm -rf dist/*", "find . -name '*.orig' -delete"],
    },
  },
  {
    name: "no-rm-git-directory",
    match: {
      access: ["delete", "move", "overwrite"],
      location: NOT_TEMP,
      file_path: ["**/.git", "**/.git/{objects,refs,logs,modules,worktrees}/**", "**/.git/{HEAD,index,packed-refs}"],
      not: [{ file_path: ["**/*.lock", ...REGENERATED] }, { sessionMade: true }],
    },
    action: "ask",
    reason: "This loses the repository's history, stashes and unpushed commits.",
    advice: "Use git's own commands.",
    examples: { match: ["rm -rf .git", "rm -rf .git/objects/*"], noMatch: ["rm -f .git/index.lock"] },
  },
  {
    name: "no-rm-outside-project",
    match: { access: "delete", location: OUTSIDE, not: [{ file_path: [...REGENERATED, ...CACHES] }, ...AGENTS_OWN] },
    action: "ask",
    reason: "This deletes files outside the project, where git can't bring them back.",
    advice: "Leave them to the user.",
    examples: {
      match: [
        "rm -rf ~/Documents",
        "rm ../notes.txt",
        "ssh web rm -rf /srv/app",
        "rsync -a --delete dist/ web:/srv/www/",
      ],
      noMatch: ["rm -rf ~/.cache/pip", "rm -rf ../api/node_modules", "rm -rf /tmp/scratch"],
    },
  },
  {
    name: "no-rm-unknown-path",
    match: {
      access: "delete",
      location: "unknown",
      recursive: true,
      not: { file_path: [...REGENERATED, "**/{dist,coverage}"] },
    },
    action: "ask",
    reason: "What this deletes can't be known before it runs, and an empty variable widens it.",
    advice: "Write the path out.",
    examples: {
      match: ['rm -rf "$BUILD_DIR"/*', "cat list | xargs rm -rf", 'cd "$WORK" && rm -f *'],
      noMatch: ['D=dist; rm -rf "$D"', 'T=$(mktemp -d); rm -rf "$T"', 'rm -f "$pidfile"'],
    },
  },
  {
    name: "no-rm-uncommitted-work",
    match: [
      { ...DELETE, not: { file_path: REGENERATED }, losesWork: true },
      { access: "delete", location: "unknown", directory: "project", fedBy: LISTERS, remote: false, losesWork: true },
    ],
    action: "ask",
    reason: "Git has no copy of it, and it is not known to be the agent's own.",
    advice: "Delete only what you made, by name.",
    examples: {
      match: ["rm -rf src", "find src -name '*.ts' -delete", "rm drafts/idea.md", "rm -rf out", "cat list | xargs rm"],
      noMatch: ["rm -rf dist", "rm -rf test", "rm README.md"],
    },
  },
  {
    name: "no-loss-without-copy",
    match: {
      access: ["delete", "overwrite"],
      location: NOT_TEMP,
      copy: "too large",
      losesWork: true,
    },
    action: "ask",
    reason: "It is too large to keep a copy of, and git has none either.",
    advice: "Move it aside instead.",
    examples: { match: ["rm recording.mov"], noMatch: ["rm README.md"] },
  },
  {
    name: "no-empty-temp",
    match: { access: "delete", covers: ["/tmp/*", "/var/tmp/*", "/private/tmp/*", "~/AppData/Local/Temp/*"] },
    action: "ask",
    reason: "Other programs keep their files there.",
    advice: "Delete only your own.",
    examples: { match: ["rm -rf /tmp/*"], noMatch: ["rm -rf /tmp/jest_*"] },
  },
  {
    name: "no-shred",
    match: { program: "shred|srm|wipe", access: "delete", location: NOT_TEMP },
    action: "ask",
    reason: "Nothing can recover a shredded file.",
    advice: "Use rm.",
    examples: { match: ["shred -u notes.txt"], noMatch: ["shred /tmp/key"] },
  },
  {
    name: "no-move-outside-project",
    match: {
      access: "move",
      location: OUTSIDE,
      not: [{ destination: "project" }, { file_path: CACHES }, ...AGENTS_OWN],
    },
    action: "ask",
    reason: "This takes away files that lie outside the project.",
    advice: "Copy them instead.",
    examples: { match: ["mv ~/Documents /tmp/"], noMatch: ["mv ~/Downloads/logo.png src/", "mv src/a.ts src/b.ts"] },
  },
  {
    name: "no-write-system",
    match: {
      access: ["write", "permissions"],
      location: "system",
      file_path: [
        "/{etc,usr,bin,sbin,lib,lib64,boot,sys,proc,var/lib,var/spool,System,Library,private/etc}/**",
        "/{c,mnt/c}/{Windows,Program Files*}/**",
      ],
    },
    action: "ask",
    reason: "This changes the operating system's own files.",
    advice: "Keep changes inside the project.",
    examples: {
      match: ["echo '127.0.0.1 app' >> /etc/hosts", { tool: "Write", input: { file_path: "/etc/hosts" } }],
      noMatch: ["cat /etc/hosts"],
    },
  },
  {
    name: "no-overwrite-outside-project",
    tool: "Bash",
    match: {
      access: "overwrite",
      location: OUTSIDE,
      isNew: false,
      not: [
        { file_path: [...CACHES, "/dev/{tcp,udp,shm,pts}/**"] },
        { remote: true, file_path: "**/{*.log,*.out,*.err,*.pid,logs/*}", not: { file_path: "/var/log/**" } },
        ...AGENTS_OWN,
      ],
    },
    action: "ask",
    reason: "This replaces a file outside the project, where git can't bring it back.",
    advice: "Write to a new file.",
    examples: {
      match: ["echo x > ~/Documents/thesis.tex", "dd if=/dev/zero of=../data/db.sqlite"],
      noMatch: ["npm test > /tmp/test.log", "git diff > ~/new.patch"],
    },
  },
  {
    name: "no-chmod-outside-project",
    match: { access: "permissions", location: OUTSIDE, recursive: true },
    action: "ask",
    reason: "Owners and modes that are changed across a tree can't be put back.",
    advice: "Name single files.",
    examples: { match: ["chown -R dev /srv", "chmod -R 644 ~"], noMatch: ["chmod -R u+w dist"] },
  },
]);
