import type { parser } from "@lezer/python";

export type PythonNode = ReturnType<typeof parser.parse>["topNode"];

const words = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));

/** No list of allowed imports can include these. Other modules hold them as attributes, so they are barred there too. */
const REACHING_MODULES =
  words(`os posix nt sys subprocess socket ssl shutil pathlib ctypes importlib builtins bltns pickle marshal shelve
  multiprocessing threading asyncio signal pty runpy code codeop codecs io tempfile fileinput glob inspect types gc linecache tokenize
  webbrowser request requests httpx http ftplib smtplib sqlite3 zipfile tarfile logging pdb timeit pydoc typing warnings`);

/** They run text as code, or reach any object by name. */
const REACHING_NAMES = words(
  `exec eval compile getattr setattr delattr globals locals vars breakpoint help license memoryview`,
);
const REACHING_ATTRIBUTES =
  /^(?:_|(?:gi|cr|ag|tb|f|co)_)|^(?:open|modules|system|attrgetter|methodcaller|get_field|singledispatch\w*|main|test|FileType)$/;
const HARMLESS_DUNDERS = words("_ __name__ __version__");

/** Modules of which only some members are safe. */
const SAFE_MEMBERS: Readonly<Record<string, ReadonlySet<string>>> = {
  sys: words("stdin stdout stderr argv exit version version_info platform maxsize executable prefix byteorder"),
  yaml: words("safe_load safe_load_all safe_dump dump YAMLError"),
};

export function childrenOf(node: PythonNode): PythonNode[] {
  const children: PythonNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

function isSafeImport(statement: string): boolean {
  const from = /^from\s+(\S+)/.exec(statement)?.[1];
  const names = statement.match(/[\w*]+/g) ?? [];
  const safe = from && Object.hasOwn(SAFE_MEMBERS, from) ? SAFE_MEMBERS[from] : undefined;
  if (safe) return names.slice(3).every((name) => safe.has(name));
  const renames = names.some((name, index) => Object.hasOwn(SAFE_MEMBERS, name) && names[index + 1] === "as");
  const reaches = (name: string): boolean =>
    REACHING_ATTRIBUTES.test(name) || (REACHING_MODULES.has(name) && (name !== "sys" || from !== undefined));
  return !renames && !names.some((name) => name === "*" || reaches(name));
}

/** `open` is called with a path, and perhaps a mode, that are written out. */
function opensLiteral({ parent, nextSibling }: PythonNode, source: string): boolean {
  const args = parent?.name === "CallExpression" && nextSibling ? source.slice(nextSibling.from, nextSibling.to) : "";
  return /^\(\s*(?:"[^"\\]+"|'[^'\\]+')(?:\s*,\s*(?:(?:mode|encoding|newline|errors)\s*=\s*)?(?:"[\w+-]*"|'[\w+-]*'))*\s*\)$/.test(
    args,
  );
}

function isSafe(node: PythonNode, source: string): boolean {
  if (node.type.isError) return false;
  const text = (): string => source.slice(node.from, node.to);
  if (node.name === "ImportStatement") return isSafeImport(text());
  if (node.name !== "VariableName" && node.name !== "PropertyName")
    return childrenOf(node).every((child) => isSafe(child, source));
  const name = text();
  if (HARMLESS_DUNDERS.has(name)) return true;
  // Python folds other alphabets' letters into ASCII.
  if (/\W/.test(name)) return false;
  if (node.name === "PropertyName") return !REACHING_ATTRIBUTES.test(name) && !REACHING_MODULES.has(name);
  if (name === "open") return opensLiteral(node, source);
  if (!Object.hasOwn(SAFE_MEMBERS, name)) return !name.startsWith("__") && !REACHING_NAMES.has(name);
  const property =
    node.parent?.name === "MemberExpression" && node.parent.from === node.from && node.parent.getChild("PropertyName");
  return property ? SAFE_MEMBERS[name]?.has(source.slice(property.from, property.to)) === true : false;
}

/** Whether the program can do nothing but compute, print, and open the files that it names. */
export function onlyComputes(top: PythonNode, source: string, modules: readonly string[]): boolean {
  // An encoding comment or a lone carriage return would make Python read other code than the parser has.
  if (/#.*coding[:=]|\r(?!\n)|\f/.test(source)) return false;
  return modules.every((name) => /^\w[\w.]*$/.test(name)) && isSafe(top, source);
}
