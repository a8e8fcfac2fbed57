import { createReadStream } from "node:fs";

/** The JSON objects on those lines of a file that hold one of the `marks`. A torn or damaged line is skipped. */
export async function* jsonLines(path: string, marks: RegExp): AsyncGenerator<Record<string, unknown>[]> {
  const decoder = new TextDecoder();
  let rest = "";
  const parse = (lines: readonly string[]): Record<string, unknown>[] =>
    lines.flatMap((line) => {
      try {
        return marks.test(line) ? [Object(JSON.parse(line))] : [];
      } catch {
        return [];
      }
    });
  for await (const chunk of createReadStream(path, { highWaterMark: 256 * 1024 })) {
    const lines = decoder.decode(chunk, { stream: true }).split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    yield parse(lines);
  }
  yield parse([rest]);
}
