import { CATALOGUE } from "./generated/catalogue.ts";
import { PAGE } from "./generated/presets-page.ts";
import { PROGRAM_LIST } from "./generated/program-list.ts";

await Bun.write("src/programs/families/index.ts", CATALOGUE);
await Bun.write("docs/presets.md", PAGE);
await Bun.write("docs/program-list.md", PROGRAM_LIST);
