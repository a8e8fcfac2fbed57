import { fstatSync, readSync, writeSync } from "node:fs";
import { codeOf } from "./files.ts";

/** A parent process may hand over a pipe that does not block. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") throw error;
      Bun.sleepSync(1);
    }
  }
}

export function inputIsTerminal(): boolean {
  // A pipe is told apart without loading node:tty.
  return fstatSync(0).isCharacterDevice() && require("node:tty").isatty(0);
}

/** PowerShell puts a byte-order mark before what it pipes, also if that has one already. */
function decode(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes).replace(/^\uFEFF+/, "");
}

/** All of standard input, or nothing if there is more than `maxBytes` of it. */
export function readInput(maxBytes: number): string | undefined {
  let buffer = Buffer.allocUnsafeSlow(16_384);
  for (let size = 0; size <= maxBytes; ) {
    if (size === buffer.length) buffer = Buffer.concat([buffer], Math.min(size * 4, maxBytes + 1));
    const count = whenReady(() => readSync(0, buffer, size, buffer.length - size, null));
    if (!count) return decode(buffer.subarray(0, size));
    size += count;
  }
  return undefined;
}

export function writeAll(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) done += whenReady(() => writeSync(descriptor, bytes, done));
}
