import type { Server } from "../server.ts";
import { CLOUDS } from "./clouds.ts";
import { DATABASES } from "./databases.ts";
import { LOCAL } from "./local.ts";
import { TEAMWORK } from "./teamwork.ts";
import { WEB } from "./web.ts";

export const SERVERS: readonly Server[] = [...LOCAL, ...WEB, ...DATABASES, ...TEAMWORK, ...CLOUDS];
