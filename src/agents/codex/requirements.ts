import { readToml } from "../../system/toml.ts";
import { readUserFile, writeUserFile } from "../../system/user-files.ts";

const REQUIREMENTS = "/etc/codex/requirements.toml";
const FEATURES = /^[ \t]*\[[ \t]*features[ \t]*\].*/m;

/** Without this, a project's `hooks = false` would switch the machine's hooks off too. */
export function keepHooksOn(): void {
  const file = readUserFile(REQUIREMENTS);
  const { text = "", bom = "", newline = "\n" } = file ?? {};
  const { features } = Object(file && readToml(REQUIREMENTS));
  if (features?.hooks === true) return;
  if (features && (features.hooks !== undefined || !FEATURES.test(text)))
    throw new Error(`set \`hooks = true\` among the features in ${REQUIREMENTS}, and run this again`);
  const line = `${newline}hooks = true`;
  const edited = features
    ? text.replace(FEATURES, `$&${line}`)
    : `${text}${text && newline}[features]${line}${newline}`;
  writeUserFile(REQUIREMENTS, bom + edited);
}
