import type { Surroundings } from "../../../languages/reader.ts";
import { type Invocation, valuesOf } from "../../invocation.ts";
import type { Does } from "../../program.ts";

const OTHER_HOST = /^(?:ssh|tcp):\/\/(?!(?:[\w-]+@)?(?:localhost|127\.0\.0\.1|docker)(?::|\/|$))/;

export function isOnServer(invocation: Invocation, { variables }: Surroundings): boolean {
  const host = valuesOf(invocation, "--host").at(-1) ?? variables.get("DOCKER_HOST")?.values[0];
  return OTHER_HOST.test(host?.shape ?? "");
}

/** Starting or stopping containers is a small change here, and a deployment on a server. */
export function changesContainers(invocation: Invocation, surroundings: Surroundings): Does {
  return isOnServer(invocation, surroundings) ? "deploy" : "change";
}
