import { ADMINISTERS } from "../entries.ts";
import type { Programs } from "../program.ts";

export const programs: Programs = {
  "runas gsudo psexec psexec64": ADMINISTERS,
};
