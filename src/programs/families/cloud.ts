import type { Programs } from "../program.ts";
import { aws } from "./cloud/aws.ts";
import { az } from "./cloud/az.ts";
import { gcloud } from "./cloud/gcloud.ts";

/** The three large clouds. */
export const programs: Programs = { "aws awslocal": aws, gcloud, az };
