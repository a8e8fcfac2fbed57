import { lstatSync, mkdirSync, readlinkSync } from "node:fs";
import { dirname, resolve } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { exists, messageOf, readExactText } from "./files.ts";

/** A file of the user's that is about to be edited. */
export interface UserFile {
  readonly text: string;
  readonly bom: string;
  readonly newline: string;
}

export function readUserFile(path: string): UserFile | undefined {
  if (!exists(path)) return undefined;
  const whole = readExactText(path);
  const bom = whole.startsWith("\uFEFF") ? "\uFEFF" : "";
  return { text: whole.slice(bom.length), bom, newline: whole.includes("\r\n") ? "\r\n" : "\n" };
}

/** The file is replaced whole or not at all, and keeps its mode, its owner and any symlink to it. */
export function writeUserFile(path: string, text: string, modeIfNew?: number): void {
  const isDangling = !exists(path) && lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  const target = isDangling ? resolve(dirname(path), readlinkSync(path)) : path;
  mkdirSync(dirname(target), { recursive: true });
  try {
    writeFileAtomic.sync(target, text, { mode: exists(target) ? undefined : modeIfNew });
  } catch (error) {
    throw new Error(`${path} was left as it is: ${messageOf(error)}`);
  }
}
