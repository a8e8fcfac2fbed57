// Configs are the user's code, run inside a process whose output and exit status a client obeys.

export const C_LIBRARY = process.platform === "darwin" ? "libSystem.B.dylib" : "libc.so.6";

const STDOUT = 1;
const STDERR = 2;

interface Descriptors {
  dup(from: number): number;
  dup2(from: number, to: number): number;
}

let realStdout: number | undefined;

function loadDescriptors(): Descriptors | undefined {
  const symbols = { dup: { args: ["i32"], returns: "i32" }, dup2: { args: ["i32", "i32"], returns: "i32" } };
  try {
    return require("bun:ffi").dlopen(C_LIBRARY, symbols).symbols;
  } catch {
    // Windows has no such library.
    return undefined;
  }
}

/** The descriptor on which the client listens. */
export function answerDescriptor(): number {
  return realStdout ?? STDOUT;
}

/** From now on, whatever a config prints, or a program that it starts, goes to standard error. */
export function divertOutput(): void {
  if (realStdout !== undefined) return;
  const system = loadDescriptors();
  realStdout = system ? system.dup(STDOUT) : STDOUT;
  if (system) {
    system.dup2(STDERR, STDOUT);
  } else {
    Reflect.set(globalThis, "console", new console.Console(process.stderr));
    divertStream();
  }
}

/** Once `process.stdout` has been looked at, as the argument parser does, it keeps a way to the client of its own. */
export function divertStream(): void {
  process.stdout.write = process.stderr.write.bind(process.stderr);
}

/** Makes `process.exit` throw, since a hook that ends without an answer lets the call run. Returns the way back. */
export function forbidExit(): () => void {
  const { exit } = process;
  process.exit = () => {
    throw new Error("a config may not call process.exit()");
  };
  return () => {
    process.exit = exit;
  };
}

export class TimedOut extends Error {
  constructor() {
    super("it did not finish in time");
  }
}

const ACTION = "nyolo.action";
/** After one config has used up the time, the others still get this much. */
const LEAST_MS = 200;

/** Interrupts code that never returns, such as a loop or a regular expression. */
export function withinTimeLimit<T>(action: () => T, milliseconds: number): T {
  const allowExit = forbidExit();
  Reflect.set(globalThis, ACTION, action);
  try {
    return require("node:vm").runInThisContext(`globalThis["${ACTION}"]()`, {
      timeout: Math.max(milliseconds, LEAST_MS),
    });
  } catch (error) {
    const timedOut = (error as NodeJS.ErrnoException | undefined)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    throw timedOut ? new TimedOut() : error;
  } finally {
    Reflect.deleteProperty(globalThis, ACTION);
    allowExit();
  }
}
