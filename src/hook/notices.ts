import { dirname, join } from "node:path";
import type { AgentEvent, CallEvent } from "../agents/agent.ts";
import { commandLineFor } from "../authoring/addition.ts";
import { suggestFor } from "../authoring/suggest.ts";
import { CONFIG_NAMES } from "../config/find.ts";
import type { Config } from "../config/load.ts";
import { TrustStore } from "../config/trust/store.ts";
import { whatWaits } from "../config/waiting.ts";
import { isFixed, rulesIn } from "../engine/layer.ts";
import { printable, wayTo } from "../engine/message.ts";
import { describeProblem, type Verdict } from "../engine/policy.ts";
import { commandFor } from "../engine/step.ts";
import { exists } from "../system/files.ts";
import type { Deadline } from "../text/deadline.ts";
import { waitingIn } from "./grants.ts";
import { isNews } from "./session.ts";

// What the hook tells the user, apart from its verdict.

/** Once in a session, for a config whose earlier version runs. Nothing else would show that. */
export function ofChangedConfigs(event: AgentEvent, config: Config): string | undefined {
  const lines = config.files.flatMap(({ path, replaces }) => (replaces ? `${path} ${whatWaits(path, config)}` : []));
  const text = lines.join(" ");
  return text && isNews(text, event, config.places) ? printable(`nyolo: ${text}`) : undefined;
}

/** A pull can take a config away, and its guards with it. */
function ofMissingConfig({ root, places, files }: Config): string | undefined {
  const path = join(root, CONFIG_NAMES[0]);
  if (
    files.some((file) => dirname(file.path) === root) ||
    !exists(root) ||
    !new TrustStore(path, places).versions().length
  )
    return undefined;
  return printable(
    `nyolo: ${root} had a config, whose rules no longer hold. If that is meant, run \`nyolo trust --revoke\`.`,
  );
}

export function banner(event: AgentEvent, config: Config): string {
  const { policy, root, places, files } = config;
  const [problem] = policy.problems;
  if (problem) return printable(`nyolo asks about every call until this is fixed: ${describeProblem(problem)}`);
  const unknown = files.flatMap(({ path, trusted, replaces }) => (trusted || replaces ? [] : path));
  const untrusted = unknown.length
    ? ` ${unknown.join(" and ")} can only tighten them until you run \`nyolo trust\`.`
    : "";
  const { length } = waitingIn(root, places);
  const waiting = length
    ? ` ${length === 1 ? "1 call waits" : `${length} calls wait`} for you: see \`nyolo review\`.`
    : "";
  const count = rulesIn([...policy.floor.filter(isFixed), ...policy.ordered]).length;
  const line = printable(`nyolo is active with ${count} rules.${untrusted}${waiting}`);
  return [line, ofChangedConfigs(event, config), ofMissingConfig(config)].filter(Boolean).join("\n");
}

/** How the user could be spared this prompt. Each way is shown once in a session. */
export function noticeFor(verdict: Verdict, event: CallEvent, config: Config, deadline: Deadline): string | undefined {
  const suggests = !verdict.note && config.policy.settings.suggestions !== false;
  const [addition, ...more] = suggests ? suggestFor(event.call, verdict, config, { deadline }) : [];
  const subject = verdict.findings.find(({ action }) => action === "pass")?.step;
  const what = subject ? `\`${wayTo(commandFor(subject) ?? subject, verdict.secrets)}\`` : "this";
  const lines = addition && [addition, ...more].map(commandLineFor).join(" && ");
  const suggestion = lines && `To approve ${what} from now on: ${lines}`;
  const text = verdict.note ?? suggestion;
  return text && isNews(lines ?? text, event, config.places) ? printable(`nyolo: ${text}`) : undefined;
}

export function ofMissingCopy(cause: string, event: CallEvent, { places }: Config): string | undefined {
  const isFirst = isNews(cause.replace(/\d+/g, ""), event, places);
  return isFirst ? printable(`nyolo: This call may not be undone in full: ${cause}.`) : undefined;
}
