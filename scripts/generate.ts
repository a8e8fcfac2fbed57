import { CATALOGUE } from "./generated/catalogue.ts";
import { PAGE } from "./generated/presets-page.ts";

await Bun.write("src/programs/families/index.ts", CATALOGUE);
await Bun.write("docs/presets.md", PAGE);
