import type { Programs } from "../program.ts";
import { EMBEDDED } from "./databases/embedded.ts";
import { INDEXES } from "./databases/indexes.ts";
import { QUEUES } from "./databases/queues.ts";
import { RELATIONAL } from "./databases/relational.ts";
import { STORES } from "./databases/stores.ts";

export const programs: Programs = { ...RELATIONAL, ...EMBEDDED, ...STORES, ...QUEUES, ...INDEXES };
