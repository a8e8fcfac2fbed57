import { join } from "node:path";
import { exists } from "../../system/files.ts";
import type { JsonDocument } from "../../system/json-document.ts";
import type { Places } from "../../system/places.ts";
import { readToml } from "../../system/toml.ts";
import type { Defect, Row } from "../agent.ts";
import { hooksIn, type RegisteredHook } from "../registered-hooks.ts";
import { codexHome } from "./home.ts";

function settingsIn(file: string): Row {
  return Object(exists(file) ? readToml(file) : {});
}

function isReviewed({ event, path }: RegisteredHook, file: string, user: Row): boolean {
  const name = event.replace(/(?<=.)[A-Z]/g, "_$&").toLowerCase();
  const state = user.hooks?.state?.[`${file}:${name}:${path[2]}:${path[4] ?? 0}`];
  return Boolean(state?.trusted_hash) && state.enabled !== false;
}

export function registrationDefects(document: JsonDocument, root: string, places: Places): Defect[] {
  const { path } = document;
  const defects: Defect[] = [];
  if (document.original?.bom) defects.push({ problem: `${path}: Codex drops a file that starts with a BOM` });
  const strange = Object.keys(document.get() ?? {}).find((key) => key !== "hooks" && key !== "description");
  if (strange)
    defects.push({ problem: `${path}: Codex drops the file because of "${strange}"`, fix: "Remove that key." });
  const userFile = join(codexHome(places), "config.toml");
  for (const file of [userFile, join(root, ".codex/config.toml")]) {
    const { features } = settingsIn(file);
    if ((features?.hooks ?? features?.codex_hooks) === false)
      defects.push({ problem: `${file} sets \`hooks = false\``, fix: "Remove that line from [features]." });
  }
  const user = settingsIn(userFile);
  if (!hooksIn(document).every((hook) => isReviewed(hook, path, user)))
    defects.push({
      problem: `The hooks in ${path} are waiting for your review, so Codex skips them`,
      fix: "Start `codex` and accept them.",
    });
  return defects;
}

export { keepHooksOn } from "./requirements.ts";
