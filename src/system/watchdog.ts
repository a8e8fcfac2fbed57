import { C_LIBRARY } from "./shield.ts";

// A config can block the thread in a way that nothing on it can interrupt, as `execSync` does. Only another thread can
// then answer before the client gives up and runs the call.

/** Text for a file descriptor, or to append to a file. */
export interface LastWords {
  readonly to: number | string;
  readonly text: string;
}

const [IDLE, WATCHING, FIRED] = [0, 1, 2];

const PROGRAM = `let timer;
self.onmessage = ({ data: { afterMs, lastWords, state } }) => {
  clearTimeout(timer);
  timer = setTimeout(() => {
    if (Atomics.compareExchange(state, 0, ${WATCHING}, ${FIRED}) !== ${WATCHING}) return;
    try {
      for (const { to, text } of lastWords) require("node:fs").appendFileSync(to, text, { mode: 0o600 });
    } finally {
      // In a worker, process.exit would end only the worker.
      const [library, exit] = process.platform === "win32" ? ["kernel32.dll", "ExitProcess"] : ["${C_LIBRARY}", "_exit"];
      require("bun:ffi").dlopen(library, { [exit]: { args: ["i32"] } }).symbols[exit](0);
    }
  }, afterMs);
};`;

let watchdog: { readonly worker: Worker; readonly state: Int32Array } | undefined;

/** Unless `standDown` is called in time, writes the last words and ends the process. */
export function watch(afterMs: number, lastWords: readonly LastWords[]): void {
  watchdog ??= {
    worker: new Worker(URL.createObjectURL(new Blob([PROGRAM]))),
    state: new Int32Array(new SharedArrayBuffer(4)),
  };
  const { worker, state } = watchdog;
  Atomics.compareExchange(state, 0, IDLE, WATCHING);
  worker.postMessage({ afterMs, lastWords, state });
}

/** Does not return if the watchdog has started to answer. */
export function standDown(): void {
  if (watchdog && Atomics.compareExchange(watchdog.state, 0, WATCHING, IDLE) === FIRED)
    Atomics.wait(watchdog.state, 0, FIRED);
}
