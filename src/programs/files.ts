import { posix } from "node:path";
import { file } from "../languages/effect.ts";
import { UNKNOWN, word } from "../text/word.ts";
import { has } from "./invocation.ts";
import { lines, printsBasename, printsEach, printsListing, printsNothing, temporaryPath } from "./printing.ts";
import { allWith, type Programs } from "./program.ts";

/** Programs that make, remove or describe files without showing what is in them. */
export const filePrograms: Programs = allWith(
  { abbreviates: true },
  {
    rm: {
      options: "-r -R --recursive, -f --force",
      operands: "delete...",
      when: { "--recursive": { recursive: true } },
      prints: printsNothing,
    },
    "unlink srm wipe": { operands: "delete...", when: { "-r": { recursive: true } } },
    // It removes only what is empty, so nothing is lost.
    rmdir: { operands: "create..." },
    shred: { options: "-n --iterations <text>, -s --size <text>, --random-source <read>", operands: "delete..." },
    "trash trash-put": { operands: "move...", recursive: true },
    truncate: { options: "-s --size <text>, -r --reference <list>", operands: "overwrite..." },
    touch: {
      options: "-d --date <text>, -t <text>, -r --reference <list>",
      operands: "write...",
      prints: printsNothing,
    },
    mkdir: {
      options: "-p --parents, -m --mode <text>, -v --verbose",
      effects: ({ operands }) => operands.map((path) => file("create", path, { becomes: { directory: true } })),
      prints: printsNothing,
    },
    mktemp: {
      options: "-d --directory, -p <text>, --tmpdir [text], -t, -q --quiet, --suffix <text>",
      effects: (invocation) => [
        file("create", temporaryPath(invocation), { becomes: has(invocation, "-d") ? { directory: true } : undefined }),
      ],
      prints: (invocation) => lines([temporaryPath(invocation)]),
    },
    "chmod chown chgrp chattr chflags": {
      options: "-R --recursive, --reference <list>",
      operands: "text permissions...",
      when: { "--recursive": { recursive: true }, "--reference -x -w -r": { operands: "permissions..." } },
    },
    "ls dir vdir": {
      options: "-I --ignore <text>, --hide <text>, --color [text], --time-style <text>",
      operands: "list...",
      byDefault: "list",
      prints: printsListing,
    },
    "eza exa lsd": {
      options: "-I --ignore-glob <text>, -L --level <text>, -s --sort <text>",
      operands: "list...",
      byDefault: "list",
    },
    tree: {
      options:
        "-L <text>, -I <text>, -P <text>, -o <overwrite>, -H <text>, -R [opaque], --fromfile [opaque], --fromtabfile [opaque], --hintro <read>, --houtro <read>, --filelimit <text>",
      operands: "list...",
      byDefault: "list",
    },
    du: {
      options:
        "-d --max-depth <text>, --exclude <text>, -X --exclude-from <read>, --files0-from <read>, -t --threshold <text>",
      operands: "list...",
      byDefault: "list",
    },
    df: { inert: true },
    stat: { options: "-c --format <text>, --printf <text>", operands: "list..." },
    file: {
      options: "-f --files-from <read>, -m --magic-file <read>, -C --compile [opaque], --mime, --mime-type",
      operands: "scan...",
    },
    "realpath readlink": {
      operands: "list...",
      prints: printsEach((path, surroundings) => surroundings.absolute(path)),
    },
    dirname: { inert: true, prints: printsEach(({ shape }) => posix.dirname(shape)) },
    basename: { inert: true, prints: printsBasename },
    pwd: { inert: true, prints: (_, { cwd }) => lines([word(cwd)]) },
    "which whereis": {
      inert: true,
      prints: ({ operands }) => lines(operands.map(({ shape }) => word(`${UNKNOWN}/${shape}`))),
    },
    "vi vim nvim nano emacs ed ex": { options: "-c <text>, -u <text>", operands: "write..." },
    "apply_patch applypatch": {
      effects: ({ operands }, { stdin }) => [
        { kind: "code", language: "patch", text: operands[0] ?? stdin ?? word("") },
      ],
    },
    patch: {
      options: "-i --input <read>, -o --output <overwrite>, -d --directory <chdir>, -p --strip <text>, --dry-run",
      operands: "write read",
    },
  },
);
