const NEWLINE = 10;

/** Calls `onLine` for each line, with nothing for one past `maxBytes`. It settles at the end of the stream. */
export async function eachLine(
  stream: AsyncIterable<Uint8Array>,
  maxBytes: number,
  onLine: (line: string | undefined) => unknown,
): Promise<void> {
  let parts: Uint8Array[] = [];
  let size = 0;
  for await (let chunk of stream) {
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
      const line = size + end > maxBytes ? undefined : Buffer.concat([...parts, chunk.subarray(0, end)]).toString();
      [parts, size, chunk] = [[], 0, chunk.subarray(end + 1)];
      await onLine(line);
    }
    size += chunk.length;
    if (size <= maxBytes && chunk.length) parts.push(chunk);
  }
}

/** How a worker's line starts. Only the watchdog's answer has none of these. */
export const MARKS = { stays: "+", ends: ".", needsFresh: "?", failed: "!" } as const;
