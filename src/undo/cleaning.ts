import { appendFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { writeWhole } from "../system/files.ts";
import { ownCommand, startDetached } from "../system/processes.ts";
import { limitsOf, type Project, type Store, storesIn } from "./store.ts";

const EVERY_MS = 3_600_000;
/** The size of the file `grown` counts what was added since the last cleaning, in blocks of this size. */
const BLOCK_BYTES = 4_096;
const GROWTH_BETWEEN_CLEANINGS = 1 / 20;

/** Has another process clean the store, once an hour or once it has grown. A hook never waits for that. */
export function cleanIfDue({ objects }: Store, project: Project): void {
  const [grown = "", cleaned = ""] = ["grown", "cleaned"].map((name) => join(storesIn(project.places), name));
  if (objects.added) appendFileSync(grown, ".".repeat(Math.ceil(objects.added / BLOCK_BYTES)), { mode: 0o600 });
  const growth = objects.added ? statSync(grown).size * BLOCK_BYTES : 0;
  const last = statSync(cleaned, { throwIfNoEntry: false })?.mtimeMs;
  const isDue =
    Date.now() - (last ?? Date.now()) > EVERY_MS || growth > limitsOf(project).storeBytes * GROWTH_BETWEEN_CLEANINGS;
  if (isDue || last === undefined) writeWhole(cleaned, "");
  if (!isDue) return;
  writeWhole(grown, "");
  startDetached(ownCommand(["undo", "--clean"]), { cwd: project.root, env: project.places.env });
}
