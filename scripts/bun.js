import { runBun } from "../bin/bun.js";

runBun(process.argv.slice(2));
