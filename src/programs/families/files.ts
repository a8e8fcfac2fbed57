import { posix } from "node:path";
import { file } from "../../languages/effect.ts";
import { UNKNOWN, word } from "../../text/word.ts";
import { has } from "../invocation.ts";
import { lines, printsBasename, printsEach, printsListing, printsNothing, temporaryPath } from "../printing.ts";
import { allWith, type Programs } from "../program.ts";

const patches = (): typeof import("./files/patch.ts") => require("./files/patch.ts");

const FORCED = "-f --force, -v --verbose";

/** Programs that make, remove or describe files without showing what is in them. */
export const programs: Programs = allWith(
  { abbreviates: true, contained: true },
  {
    rm: {
      does: "edit",
      options: `-r -R --recursive, -d --dir, ${FORCED}`,
      operands: "delete...",
      when: { "--recursive": { recursive: true } },
      prints: printsNothing,
    },
    "unlink srm wipe": { does: "edit", options: "-r", operands: "delete...", when: { "-r": { recursive: true } } },
    // It removes only what is empty, so nothing is lost.
    rmdir: { does: "edit", options: "-p --parents, --ignore-fail-on-non-empty", operands: "create..." },
    shred: {
      does: "edit",
      options: "-n --iterations <number>, -s --size <text>, --random-source <read>",
      operands: "delete...",
    },
    "trash trash-put": { does: "edit", operands: "move...", recursive: true },
    truncate: { does: "edit", options: "-s --size <text>, -r --reference <list>", operands: "overwrite..." },
    touch: {
      does: "edit",
      options: "-d --date <text>, -t <text>, -r --reference <list>, -a, -m, -c --no-create",
      operands: "write...",
      prints: printsNothing,
    },
    mkdir: {
      does: "edit",
      options: "-p --parents, -m --mode <text>, -v --verbose",
      effects: ({ operands }) => operands.map((path) => file("create", path, { becomes: { directory: true } })),
      prints: printsNothing,
    },
    mktemp: {
      does: "edit",
      options: "-d --directory, -p <text>, --tmpdir [text], -t, -q --quiet, -u, --suffix <text>",
      effects: (invocation) => [
        file("create", temporaryPath(invocation), { becomes: has(invocation, "-d") ? { directory: true } : undefined }),
      ],
      prints: (invocation) => lines([temporaryPath(invocation)]),
    },
    "chmod chown chgrp chattr chflags": {
      does: "edit",
      options: "-R --recursive, --reference <list>, -v --verbose, -x, -w, -r",
      operands: "text permissions...",
      when: { "--recursive": { recursive: true }, "--reference -x -w -r": { operands: "permissions..." } },
    },
    "ls dir vdir": {
      does: "inspect",
      inert: true,
      options: "-I --ignore <text>, --hide <text>, --color [text], --time-style <text>, -d --directory",
      operands: "list...",
      byDefault: "list",
      prints: printsListing,
    },
    "eza exa lsd": {
      does: "inspect",
      inert: true,
      options: "-I --ignore-glob <text>, -L --level --depth <number>, -s --sort <text>, --config-file <opaque>",
      operands: "list...",
      byDefault: "list",
    },
    tree: {
      does: "inspect",
      options: `-L <number>, -I <text>, -P <text>, -o <overwrite>, -H <text>, -R [opaque], --fromfile [opaque], --fromtabfile [opaque],
        --hintro <read>, --houtro <read>, --filelimit <number>, -a, -d, -f, -i, -l, -x, -p, -u, -g, -s, -h, -D, -F, -C, -n, -r, -t, -v, -U, -J, -N, -Q,
        --du, --si, --dirsfirst, --filesfirst, --noreport, --prune, --gitignore, --matchdirs, --ignore-case, --charset <text>, --sort <text>`,
      operands: "list...",
      byDefault: "list",
    },
    du: {
      does: "inspect",
      inert: true,
      options:
        "-d --max-depth <number>, --exclude <text>, -X --exclude-from <read>, --files0-from <read>, -t --threshold <text>",
      operands: "list...",
      byDefault: "list",
    },
    df: { does: "inspect", inert: true },
    stat: { does: "inspect", inert: true, options: "-c --format <text>, --printf <text>", operands: "list..." },
    file: {
      does: "inspect",
      options: `-f --files-from <read>, -m --magic-file <read>, -C --compile [opaque], -i -I --mime, --mime-type, --mime-encoding, -b --brief,
        -L --dereference, -h --no-dereference, -k --keep-going, -N --no-pad, -z --uncompress`,
      operands: "scan...",
      obeys: "MAGIC*",
    },
    "realpath readlink": {
      does: "inspect",
      inert: true,
      operands: "list...",
      prints: printsEach((path, surroundings) => surroundings.absolute(path)),
    },
    dirname: { does: "inspect", inert: true, prints: printsEach(({ shape }) => posix.dirname(shape)) },
    basename: { does: "inspect", inert: true, prints: printsBasename },
    "which whereis": {
      does: "inspect",
      inert: true,
      prints: ({ operands }) => lines(operands.map(({ shape }) => word(`${UNKNOWN}/${shape}`))),
    },
    "vi vim nvim nano emacs ed ex": { options: "-c <text>, -u <text>", operands: "write...", contained: false },
    "apply_patch applypatch": {
      does: "edit",
      effects: ({ operands }, { stdin }) => [
        { kind: "code", language: "patch", text: operands[0] ?? stdin ?? word("") },
      ],
    },
    patch: {
      does: (invocation, surroundings) => patches().whatPatchDoes(invocation, surroundings),
      options: `-i --input <read>, -o --output <overwrite>, -d --directory <chdir>, -p --strip <number>, --dry-run, -R --reverse, -N --forward, -u --unified,
        -s --silent --quiet, -t --batch, -f --force, -l --ignore-whitespace, -F --fuzz <number>, --verbose, --no-backup-if-mismatch`,
      effects: (invocation, surroundings) => patches().patchedFiles(invocation, surroundings) ?? [],
      operands: "write read",
      contained: false,
    },
  },
);
