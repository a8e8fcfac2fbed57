import { afterAll } from "bun:test";
import { removeSandboxes } from "./sandbox.js";

afterAll(removeSandboxes);
