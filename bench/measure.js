export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** The wall time and peak memory of one whole process. */
export function measure(command, { project, env }, input = "") {
  const started = performance.now();
  const { exitCode, stderr, resourceUsage } = Bun.spawnSync(command, { cwd: project, env, stdin: Buffer.from(input), stdout: "ignore" });
  const ms = performance.now() - started;
  if (exitCode !== 0) throw new Error(`${command.join(" ")} exited with ${exitCode}: ${stderr}`);
  // Linux counts in kilobytes, and some Bun releases pass that on.
  return { ms, megabytes: resourceUsage.maxRSS / (resourceUsage.maxRSS > 2e6 ? 1e6 : 1e3) };
}

export function printTable(header, rows) {
  console.log(`\n${[header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
}
