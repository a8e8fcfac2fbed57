import type { AnyNode } from "acorn";
import { eachNode, keyOf } from "./syntax-tree.ts";

const words = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));

const GLOBALS =
  words(`JSON Math console Object Array String Number Boolean BigInt Date RegExp Map Set Promise Error TypeError Symbol Intl Buffer
  URL URLSearchParams TextEncoder TextDecoder Uint8Array parseInt parseFloat isNaN isFinite encodeURI decodeURI encodeURIComponent
  decodeURIComponent atob btoa structuredClone undefined NaN Infinity`);

/** A name that is declared in one scope still means the runtime's own in another. `node -e` has every module as a global. */
const REACHING =
  words(`eval Function global globalThis self module exports Bun Deno Reflect Proxy WebAssembly fetch WebSocket Worker EventSource
  arguments child_process cluster dgram dns http http2 https inspector net os repl tls tty v8 vm worker_threads wasi sqlite test
  trace_events domain sys`);
const REACHING_KEYS =
  /^(?:constructor|prototype|__\w+|getPrototypeOf|setPrototypeOf|getOwnPropertyDescriptors?|caller|callee|prepareStackTrace|_handle|setEngine)$/;

const SAFE_MEMBERS: Readonly<Record<string, ReadonlySet<string>>> = {
  process: words("stdin stdout stderr argv exit exitCode version versions platform arch cwd"),
  fs: words("readFileSync existsSync readdirSync statSync"),
};

export function moduleName(specifier: string): string {
  return specifier
    .replace(/^node:/, "")
    .replace(/^fs(?:\/promises|-extra)$/, "fs")
    .replace(/^bun$/, "Bun");
}

function requiredBy(node: AnyNode | null | undefined): string | undefined {
  if (node?.type !== "CallExpression" || Reflect.get(node.callee, "name") !== "require") return undefined;
  const [specifier] = node.arguments;
  return specifier?.type === "Literal" && typeof specifier.value === "string" ? specifier.value : undefined;
}

/** Checks one program. Since scopes are not told apart, whatever is barred is barred everywhere. */
class Check {
  readonly modules: string[] = [];
  /** How many files it names. */
  files = 0;
  private readonly parents = new Map<AnyNode, AnyNode | undefined>();
  private readonly declared = new Set<string>();
  private readonly functions = new Set<string>();

  constructor(tree: AnyNode) {
    eachNode(tree, (node, parent) => {
      this.parents.set(node, parent);
      const declares =
        node.type === "VariableDeclarator" || node.type === "FunctionDeclaration"
          ? [node.id]
          : node.type === "CatchClause"
            ? [node.param]
            : [];
      for (const pattern of [...declares, ...("params" in node ? node.params : [])]) {
        if (pattern) eachNode(pattern, (each) => each.type === "Identifier" && this.declared.add(each.name));
      }
      const isFunction =
        node.type === "FunctionDeclaration" ||
        (node.type === "VariableDeclarator" && node.init?.type.includes("Function"));
      if (isFunction && node.id?.type === "Identifier") this.functions.add(node.id.name);
    });
  }

  /** `fs` and `process` may only be used as `fs.member`, and a file's path must be written out. */
  private usesSafeMember(node: AnyNode, module: string): boolean {
    const parent = this.parents.get(node);
    if (parent?.type === "VariableDeclarator")
      return (
        module === "fs" && Reflect.get(parent.id, "name") === "fs" && moduleName(requiredBy(parent.init) ?? "") === "fs"
      );
    if (parent?.type !== "MemberExpression" || !SAFE_MEMBERS[module]?.has(keyOf(parent) ?? "")) return false;
    if (module !== "fs") return true;
    const call = this.parents.get(parent);
    const [path, encoding] = call?.type === "CallExpression" && call.callee === parent ? call.arguments : [];
    // An options object could hold a flag that truncates the file.
    if (path?.type !== "Literal" || (encoding && encoding.type !== "Literal")) return false;
    if (path.value !== 0) this.files++;
    return true;
  }

  private isSafeName(node: AnyNode, name: string): boolean {
    const parent = this.parents.get(node);
    const isKey =
      (parent?.type === "MemberExpression" && parent.property === node) ||
      (parent?.type === "Property" && parent.key === node && !parent.shorthand);
    if (isKey && !parent.computed) return true;
    if (name === "require") return requiredBy(parent) !== undefined;
    if (Object.hasOwn(SAFE_MEMBERS, name)) return this.usesSafeMember(node, name);
    return !REACHING.has(name) && (GLOBALS.has(name) || this.declared.has(name));
  }

  private isSafeCall(node: AnyNode, callee: AnyNode): boolean {
    const specifier = requiredBy(node);
    if (specifier === undefined) {
      // A function that was looked up by a computed key could be the Function constructor.
      if (callee.type === "Identifier") return GLOBALS.has(callee.name) || this.functions.has(callee.name);
      return callee.type.includes("Function") || !/^(?:call|apply|bind)$/.test(keyOf(callee) ?? "call");
    }
    if (/^[./]/.test(specifier)) return ++this.files > 0 && specifier.endsWith(".json");
    const name = moduleName(specifier);
    if (name === "fs") return this.usesSafeMember(node, name);
    this.modules.push(name);
    return !REACHING.has(name) && name !== "process";
  }

  private isSafe(node: AnyNode): boolean {
    if (node.type === "Identifier") return this.isSafeName(node, node.name);
    if (node.type === "CallExpression" || node.type === "NewExpression") return this.isSafeCall(node, node.callee);
    if (node.type === "Literal") return typeof node.value !== "string" || !REACHING_KEYS.test(node.value);
    if (node.type === "MemberExpression" || node.type === "Property") return !REACHING_KEYS.test(keyOf(node) ?? "");
    return !/^(?:This|Import|Export|Meta|With|Tagged|Class|TS)/.test(node.type);
  }

  passes(): boolean {
    return [...this.parents.keys()].every((node) => this.isSafe(node));
  }
}

/** The modules that a program requires, if it can do nothing but compute, print, and read the files that were found. */
export function modulesIfPure(tree: AnyNode, source: string, filesFound: number): string[] | undefined {
  const check = new Check(tree);
  // A script, unlike a module, takes `<!--` for a comment.
  return !/<!--|-->/.test(source) && check.passes() && check.files === filesFound ? check.modules : undefined;
}
