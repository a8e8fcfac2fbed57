import { frameworkScript } from "../effects.ts";
import { HELP, type Program, type Programs } from "../program.ts";

const PUBLISHES: Program = { does: "publish" };
const DESTROYS: Program = { does: "destroy" };

/** Languages that have no family of their own. */
export const programs: Programs = {
  php: {
    language: "other",
    options: `-r <code>, -d <text>, -c <text>, -S <text>, ${HELP}`,
    operands: "script",
    effects: frameworkScript("artisan console"),
  },
  composer: {
    options: HELP,
    subcommands: { install: { does: "install", options: "-q --quiet, -n --no-interaction, --no-scripts" } },
  },
  artisan: { subcommands: { "migrate:fresh migrate:reset migrate:refresh db:wipe": DESTROYS } },
  console: { subcommands: { "doctrine:database:drop doctrine:schema:drop doctrine:fixtures:load": DESTROYS } },
  mix: { subcommands: { "ecto.drop ecto.reset": DESTROYS, "hex.publish": PUBLISHES } },
  "cabal stack": { subcommands: { upload: PUBLISHES } },
  "dart flutter": { subcommands: { pub: { subcommands: { publish: PUBLISHES } } } },
  pod: { subcommands: { trunk: { subcommands: { push: PUBLISHES } } } },
  "lua luajit Rscript osascript tclsh": { language: "other", options: "-e <code>", operands: "script" },
};
