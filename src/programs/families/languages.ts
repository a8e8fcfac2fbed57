import type { Programs } from "../program.ts";
import { beam } from "./languages/beam.ts";
import { functional } from "./languages/functional.ts";
import { php } from "./languages/php.ts";
import { phpFrameworks } from "./languages/php-frameworks.ts";
import { scripting } from "./languages/scripting.ts";

/** Languages that have no family of their own. */
export const programs: Programs = { ...php, ...phpFrameworks, ...beam, ...functional, ...scripting };
