import { join } from "node:path";
import { readRecord, writeRecord } from "../system/files.ts";
import type { Places } from "../system/places.ts";

/** Where a copy of nyolo came from. A `package` is a git URL or a tarball, as npm writes it. */
export interface Source {
  readonly kind: "checkout" | "package" | "release";
  readonly location: string;
}

export interface Installation {
  readonly version: 1;
  readonly source?: Source;
  /** The files in which `install` has registered the hook. */
  readonly registeredIn?: readonly string[];
}

function pathOf({ installation }: Places): string {
  return join(installation, "installation.json");
}

export function installationOf(places: Places): Installation {
  return readRecord<Installation>(pathOf(places), 1) ?? { version: 1 };
}

export function noteInstallation(changes: Partial<Installation>, places: Places): void {
  writeRecord(pathOf(places), { ...installationOf(places), ...changes });
}

export function noteRegistration(file: string, isRegistered: boolean, places: Places): void {
  const { registeredIn: files = [] } = installationOf(places);
  if (files.includes(file) !== isRegistered)
    noteInstallation({ registeredIn: isRegistered ? [...files, file] : files.filter((each) => each !== file) }, places);
}
