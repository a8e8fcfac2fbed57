import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import type { Row } from "../agents/agent.ts";
import { rowsOf } from "../system/json-lines.ts";

/** What a prompt's answer may already lie in, when the reading starts. */
const LOOK_BACK_BYTES = 2_000_000;
const NEWLINE = 10;

/** Reads a transcript as it grows. */
export class TranscriptTail {
  private offset: number | undefined;

  constructor(private readonly path: string) {}

  /** The whole rows since the last time. A file that is not there yet has none. */
  next(): Row[] {
    let descriptor: number;
    try {
      descriptor = openSync(this.path, "r");
    } catch {
      return [];
    }
    try {
      const stats = fstatSync(descriptor);
      if (!stats.isFile()) return [];
      this.offset ??= Math.max(stats.size - LOOK_BACK_BYTES, 0);
      const bytes = Buffer.alloc(Math.max(stats.size - this.offset, 0));
      const whole = bytes.subarray(0, readSync(descriptor, bytes, { position: this.offset })).lastIndexOf(NEWLINE) + 1;
      this.offset += whole;
      return whole ? rowsOf(bytes.toString("utf8", 0, whole - 1).split("\n")) : [];
    } finally {
      closeSync(descriptor);
    }
  }
}
