import { createReadStream } from "node:fs";

/** Nothing, for a line that is not JSON. */
export function rowOf(line: string): Record<string, unknown> | undefined {
  try {
    return Object(JSON.parse(line));
  } catch {
    return undefined;
  }
}

export function rowsOf(lines: readonly string[]): Record<string, unknown>[] {
  return lines.map(rowOf).filter((row) => row !== undefined);
}

/** The JSON objects on those lines of a file that hold one of the `marks`. A torn or damaged line is skipped. */
export async function* jsonLines(path: string, marks: RegExp): AsyncGenerator<Record<string, unknown>[]> {
  const decoder = new TextDecoder();
  let rest = "";
  const parse = (lines: readonly string[]): Record<string, unknown>[] =>
    rowsOf(lines.filter((line) => marks.test(line)));
  for await (const chunk of createReadStream(path, { highWaterMark: 256 * 1024 })) {
    const lines = decoder.decode(chunk, { stream: true }).split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    yield parse(lines);
  }
  yield parse([rest]);
}
