export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

function run(command, { project, env }, input) {
  const { exitCode, stderr } = Bun.spawnSync(command, {
    cwd: project,
    env,
    stdin: Buffer.from(input),
    stdout: "ignore",
  });
  if (exitCode !== 0) throw new Error(`${command.join(" ")} exited with ${exitCode}: ${stderr}`);
  return stderr.toString();
}

/** The wall time of one whole process. */
export function milliseconds(command, sandbox, input = "") {
  const started = performance.now();
  run(command, sandbox, input);
  return performance.now() - started;
}

/** Its peak memory, by GNU time. The figure that Bun gives for a child includes the parent's. */
export function megabytes(command, sandbox, input = "") {
  return (
    Number(
      run(["/usr/bin/time", "-f", "%M", ...command], sandbox, input)
        .trim()
        .split("\n")
        .at(-1),
    ) / 1000
  );
}

export function printTable(header, rows) {
  console.log(`\n${[header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
}
