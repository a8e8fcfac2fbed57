#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { IGNORE_PROJECT, runBun } from "./bun.js";

runBun([...IGNORE_PROJECT, fileURLToPath(new URL("../src/main.ts", import.meta.url)), ...process.argv.slice(2)]);
