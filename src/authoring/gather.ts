import type { PastCall } from "../agents/agent.ts";
import { type Config, evaluate, type LoadOptions } from "../config/load.ts";
import { PastConfigs } from "../history/past-configs.ts";
import { logFiles, readLog } from "../history/read-log.ts";
import { summaryOf } from "../history/redact.ts";
import { pastCalls } from "../history/transcripts.ts";
import { exists } from "../system/files.ts";
import { runsCommands } from "../tools/index.ts";
import { type Addition, commandLineFor } from "./addition.ts";
import { suggestFor } from "./suggest.ts";
import { configPathIn } from "./write.ts";

export interface Suggestion {
  readonly addition: Addition;
  readonly command: string;
  /** The config that it belongs in. */
  readonly config: string;
  readonly example: string;
  promptsSaved: number;
}

const MAX_FOR_ONE_CALL = 6;
const MAX_REMEMBERED = 20_000;

/** The calls that ran. The log does not know what the user answered, so a transcript has the last word. */
async function* callsThatRan(transcripts: readonly string[], config: Config): AsyncGenerator<PastCall[]> {
  const seen = new Set<string>();
  const refused = new Set<string>();
  for await (const batch of pastCalls(transcripts)) {
    const commands = batch.filter(({ tool }) => runsCommands(tool));
    for (const { id, outcome, tool, input } of commands) {
      if (id) seen.add(id);
      if (outcome === "refused") refused.add(summaryOf(tool, input));
    }
    yield commands.filter(({ outcome }) => outcome === "ran");
  }
  for await (const records of readLog(logFiles(config), { verdict: ["pass"] })) {
    const fresh = records.filter(
      ({ tool, callId, input, event }) =>
        runsCommands(tool) && event === "call" && !seen.has(callId ?? "") && !refused.has(String(input.command)),
    );
    yield fresh.map(({ tool, input, cwd, project, callId }) => ({
      tool,
      input,
      cwd,
      openedIn: project,
      id: callId,
      outcome: "unknown",
    }));
  }
}

/** What would have spared past prompts, most useful first. */
export async function gatherSuggestions(
  transcripts: readonly string[],
  here: Config,
  options: LoadOptions,
): Promise<Suggestion[]> {
  const configs = new PastConfigs(options);
  const suggestions = new Map<string, Suggestion>();
  const byCall = new Map<string, Suggestion[]>();

  const suggestionsFor = (call: PastCall, config: Config): Suggestion[] => {
    const verdict = evaluate(call, config);
    // A config that waits for trust would approve it already.
    const additions = verdict.note ? [] : suggestFor(call, verdict, config, MAX_FOR_ONE_CALL);
    if (!additions.length || !exists(config.root)) return [];
    const path = options.file ?? configPathIn(config.machine.projectRoot ? config.root : config.places.configs);
    return additions.map((addition) => {
      const command = commandLineFor(addition);
      const suggestion = suggestions.get(`${path}\0${command}`) ?? {
        addition,
        command,
        config: path,
        example: summaryOf(call.tool, call.input).slice(0, 200),
        promptsSaved: 0,
      };
      suggestions.set(`${path}\0${command}`, suggestion);
      return suggestion;
    });
  };

  for await (const batch of callsThatRan(transcripts, here)) {
    for (const call of batch) {
      const key = `${call.openedIn}\0${call.cwd}\0${call.input.command}`;
      const found = byCall.get(key) ?? suggestionsFor(call, configs.known(call) ?? (await configs.load(call)));
      if (byCall.size < MAX_REMEMBERED && key.length < 1_000) byCall.set(key, found);
      for (const suggestion of found) suggestion.promptsSaved++;
    }
  }
  return [...suggestions.values()].sort((a, b) => b.promptsSaved - a.promptsSaved);
}
