import { guards } from "../preset.ts";

/** For what no table describes. They go by its words, so each has a name of its own and can be switched off. */
export const unknown = guards("warnings", [
  {
    name: "warn-unknown-destroy",
    match: { suggests: "destroy" },
    action: "ask",
    reason: "By its words, this removes something that may have no copy.",
    advice: "Tell the user what it would remove.",
    examples: {
      match: ["acmectl volumes delete data-1", "npm run db:reset", "./scripts/drop-tables.sh"],
      noMatch: ["acmectl cache purge", "acmectl help delete", "acmectl db drop --env test"],
    },
  },
  {
    name: "warn-unknown-deploy",
    match: { suggests: ["deploy", "publish"] },
    action: "ask",
    reason: "By its words, this changes what is live or makes something public.",
    advice: "Build locally, and let the user release it.",
    examples: {
      match: ["acmectl deploy", "acmectl packages:publish"],
      noMatch: ["acmectl deploy list", "acmectl deploy --dry-run"],
    },
  },
  {
    name: "warn-unknown-send-or-spend",
    match: { suggests: ["send", "spend"] },
    action: "ask",
    reason: "By its words, this reaches other people or costs money.",
    advice: "Show the user what it would do.",
    examples: { match: ["acmectl refunds create --amount 500"], noMatch: ["acmectl refunds list"] },
  },
  {
    name: "warn-unknown-reveal",
    match: { suggests: "reveal", output: ["shown", "stored"] },
    action: "ask",
    reason: "By its words, this prints a secret.",
    advice: "Pass it to the program that needs it without showing it.",
    examples: { match: ["acmectl secrets get db"], noMatch: ["acmectl secrets list", "KEY=$(acmectl secrets get db)"] },
  },
  {
    name: "warn-production-target",
    match: { suggests: "production" },
    action: "ask",
    reason: "This is aimed at production, and may change it.",
    advice: "Try it on a development target, and give the user the command.",
    examples: {
      match: ["acmectl sync --env prod", "RAILS_ENV=production rails db:migrate"],
      noMatch: ["acmectl status --env prod", "NODE_ENV=production npm run build", "npm ci --production"],
    },
  },
]);
