import { parse, TomlError } from "smol-toml";
import { readExactText } from "./files.ts";

export function readToml(path: string): unknown {
  try {
    return parse(readExactText(path).replace(/^\uFEFF/, ""));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw new Error(`${path}:${error.line}:${error.column}: ${error.message.split("\n")[0]}`);
  }
}
