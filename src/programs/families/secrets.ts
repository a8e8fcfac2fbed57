import type { Programs } from "../program.ts";
import { keys } from "./secrets/keys.ts";
import { managers } from "./secrets/managers.ts";
import { passwords } from "./secrets/passwords.ts";

/** Programs that keep keys and passwords. */
export const programs: Programs = { ...managers, ...passwords, ...keys };
