import type { CallEvent } from "../agents/agent.ts";
import { commandLineFor } from "../authoring/addition.ts";
import { suggestFor } from "../authoring/suggest.ts";
import type { Config } from "../config/load.ts";
import { rulesIn } from "../engine/layer.ts";
import { printable } from "../engine/message.ts";
import { describeProblem, type Verdict } from "../engine/policy.ts";
import { startDetached } from "../system/processes.ts";
import type { Deadline } from "../text/deadline.ts";
import { isNews } from "./session.ts";

// What the hook tells the user, apart from its verdict.

export function banner({ policy }: Config): string {
  const [problem] = policy.problems;
  if (problem) return printable(`nyolo asks about every call until this is fixed: ${describeProblem(problem)}`);
  const waiting = policy.untrusted.length
    ? ` ${policy.untrusted.join(" and ")} can only tighten them until you run \`nyolo trust\`.`
    : "";
  return printable(`nyolo is active with ${rulesIn(policy.ordered).length} rules.${waiting}`);
}

/** How the user could be spared this prompt. Each way is shown once in a session. */
export function noticeFor(verdict: Verdict, event: CallEvent, config: Config, deadline: Deadline): string | undefined {
  const suggests = !verdict.note && config.policy.settings.suggestions !== false;
  const [addition, ...more] = suggests ? suggestFor(event.call, verdict, config, { deadline }) : [];
  const suggestion = addition && `To approve this from now on: ${[addition, ...more].map(commandLineFor).join(" && ")}`;
  const text = verdict.note ?? suggestion;
  return text && isNews(text, event, config.places) ? printable(`nyolo: ${text}`) : undefined;
}

export function ofMissingCopy(cause: string, event: CallEvent, { places }: Config): string | undefined {
  const isFirst = isNews(cause.replace(/\d+/g, ""), event, places);
  return isFirst ? printable(`nyolo: This call may not be undone in full: ${cause}.`) : undefined;
}

const PLAYERS: Readonly<Record<string, readonly string[]>> = {
  macos: ["afplay", "/System/Library/Sounds/Glass.aiff"],
  linux: ["paplay", "/usr/share/sounds/freedesktop/stereo/message.oga"],
  windows: ["powershell", "-NoProfile", "-Command", "[console]::beep(880, 200)"],
};

export function playSound({ policy: { settings }, machine }: Config): void {
  startDetached(Array.isArray(settings.sound) ? settings.sound : (PLAYERS[machine.platform] ?? []));
}
