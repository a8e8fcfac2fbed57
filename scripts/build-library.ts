import { rmSync } from "node:fs";

rmSync("dist/lib", { recursive: true, force: true });
await Bun.build({ entrypoints: ["src/index.ts"], outdir: "dist/lib", target: "node", packages: "external" });
