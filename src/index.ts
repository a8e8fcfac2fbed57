export * from "../rules/index.ts";
export { type Config, evaluate, type LoadOptions, loadConfig } from "./config/load.ts";
export type { Call } from "./engine/call.ts";
export type { Finding, Problem, Verdict } from "./engine/policy.ts";
export type {
  Action,
  CallbackAnswer,
  CallbackContext,
  CallbackRule,
  DeclarativeRule,
  Example,
  Match,
  Overrides,
  Pattern,
  Rule,
  Settings,
} from "./engine/rule.ts";
export type { FileStep, Location, RunStep, Step } from "./engine/step.ts";
export type { Does, Loss, OwnProgram as Program, OwnPrograms as Programs } from "./programs/program.ts";
