import { readOnly } from "./approvals/read-only.ts";
import { cloud } from "./guards/cloud.ts";
import { container } from "./guards/container.ts";
import { database } from "./guards/database.ts";
import { filesystem } from "./guards/filesystem.ts";
import { git } from "./guards/git.ts";
import { network } from "./guards/network.ts";
import { protection } from "./guards/protection.ts";
import { sensitive } from "./guards/sensitive.ts";
import { system } from "./guards/system.ts";
import { warnings } from "./guards/warnings.ts";
import type { Preset } from "./preset.ts";

const all = [
  ...protection,
  ...sensitive,
  ...filesystem,
  ...system,
  ...container,
  ...database,
  ...git,
  ...cloud,
  ...network,
  ...warnings,
];

/** Every guard, and `readOnly`. The first match wins, so denials come before the broader rules that ask. */
export const recommended: Preset = [
  ...all.filter(({ action }) => action === "deny"),
  ...all.filter(({ action }) => action !== "deny"),
  ...readOnly,
];

export { cloud, container, database, filesystem, git, network, protection, readOnly, sensitive, system, warnings };
