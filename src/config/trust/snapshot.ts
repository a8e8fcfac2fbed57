import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, extname, isAbsolute, join, normalize, relative, sep } from "node:path";
import { exists, sha256 } from "../../system/files.ts";
import { isSecretFileName } from "../../text/secret-names.ts";
import { resolveImport } from "../runtime.ts";
import { DATA, HASH_IN_ID, type TrustedFile, type Version } from "./store.ts";

/** One file of a config, with the real path that each import leads to. */
export interface Source {
  readonly sha256: string;
  readonly bytes: Uint8Array;
  readonly imports: Readonly<Record<string, string | null>>;
}

export interface Snapshot {
  readonly record: Version;
  /** In the order of the record's files. */
  readonly contents: readonly Uint8Array[];
}

/** In code without comments: what depends on where the file lies, or loads a file whose name is computed. */
const FINDS_FILES =
  /\bimport\.meta\b(?!\.env)|\b__(?:dir|file)name\b|\brequire\.resolve\(|(?<![\w.$])(?:require|import)\((?!"[^"]*"[,)])/;

const MAX_DATA_FILES = 200;

export function isCode(path: string): boolean {
  return /^\.[cm]?[jt]sx?$|^$/.test(extname(path));
}

function specifiersIn(path: string, bytes: Uint8Array): string[] {
  if (!isCode(path)) return [];
  try {
    const transpiler = new Bun.Transpiler({ loader: /\.[cm]?ts$/.test(path) ? "ts" : "tsx" });
    return transpiler.scanImports(new TextDecoder().decode(bytes).replace(/^#!.*/, "")).map((found) => found.path);
  } catch {
    // A file that does not parse imports nothing, and the loader will say why.
    return [];
  }
}

function isFile(path: string): boolean {
  return exists(path) && statSync(path).isFile();
}

/** What a file that finds others may read: those that it names, and all beside it unless that is the project itself. */
function dataOf(path: string, bytes: Uint8Array, config: string): string[] {
  const directory = dirname(path);
  const named = [...new TextDecoder().decode(bytes).matchAll(/["'`]\/?([\w./-]{1,200}\.\w+)["'`]/g)].map(
    ([, name = ""]) => name,
  );
  const beside = config.startsWith(directory + sep)
    ? []
    : readdirSync(directory, { recursive: true, encoding: "utf8" });
  const names = [
    ...named,
    ...beside.filter((name) => !/(?:^|[\\/])(?:node_modules|\.git)[\\/]|\.(?:md|map|d\.ts)$/.test(name)).sort(),
  ];
  return [...new Set(names.map(normalize))]
    .filter(
      (name) => !isSecretFileName(basename(name)) && join(directory, name) !== path && isFile(join(directory, name)),
    )
    .slice(0, MAX_DATA_FILES);
}

function sourceAt(path: string, config: string): Source {
  const bytes = readFileSync(path);
  const imports: Record<string, string | null> = {};
  for (const specifier of specifiersIn(path, bytes)) {
    const target = specifier === "nyolo" ? specifier : resolveImport(specifier, path);
    // What is left are nyolo and the runtime's own modules.
    if (target === undefined || isAbsolute(target)) imports[specifier] = target ?? null;
  }
  for (const name of findsFiles(path, bytes) ? dataOf(path, bytes, config) : [])
    imports[DATA + name] = join(dirname(path), name);
  return { sha256: sha256(bytes), bytes, imports };
}

function findsFiles(path: string, bytes: Uint8Array): boolean {
  const code = isCode(path) ? new TextDecoder().decode(bytes).replace(/^\s*(?:\/\/|\/?\*).*/gm, "") : "";
  return path.endsWith(".node") || FINDS_FILES.test(code.replaceAll("'", '"'));
}

/** A config and every file that it imports. Nothing is run. */
export function snapshotOf(config: string, sourceOf: (path: string) => Source, directory = dirname(config)): Snapshot {
  const paths = [config];
  const indexOf = (path: string): number => (paths.includes(path) ? paths.indexOf(path) : paths.push(path) - 1);
  const files: TrustedFile[] = [];
  const contents: Uint8Array[] = [];
  let needsMore: string | undefined;
  for (const path of paths) {
    const { sha256: hash, bytes, imports } = sourceOf(path);
    const name = relative(directory, path);
    const targets = Object.entries(imports).map(([specifier, target]) => [
      specifier,
      target === null ? null : indexOf(target),
    ]);
    files.push({ name, sha256: hash, imports: Object.fromEntries(targets) });
    contents.push(bytes);
    if (findsFiles(path, bytes)) needsMore ??= name;
  }
  const whole = sha256(JSON.stringify(files.map((file) => [file.sha256, extname(file.name), file.imports])));
  const id = `${files[0]?.sha256.slice(0, HASH_IN_ID)}-${whole.slice(0, HASH_IN_ID)}`;
  return { record: { version: 2, id, time: Date.now(), files, needsMore }, contents };
}

export function snapshot(config: string): Snapshot {
  const real = realpathSync.native(config);
  return snapshotOf(real, (path) => sourceAt(path, real), realpathSync.native(dirname(config)));
}
