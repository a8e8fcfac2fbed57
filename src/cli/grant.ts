import { printable } from "../engine/message.ts";
import { forgetExpired, type Grant, give, grantAt, grantsAt, revoke } from "../hook/grants.ts";
import { placesOf } from "../system/places.ts";
import { print, printJson, say } from "./output.ts";
import { consent } from "./questions.ts";

interface Options {
  readonly yes?: boolean;
  /** In milliseconds. */
  readonly for?: number;
  readonly list?: boolean;
  readonly revoke?: boolean;
  readonly json?: boolean;
}

function lineOf({ code, until, project, summary, call }: Grant): string {
  return printable(`${code}  ${until ? `until ${until}` : "once"}  ${project}  ${summary ?? call}`);
}

export async function grant(code: string | undefined, options: Options): Promise<void> {
  const places = placesOf();
  forgetExpired(places);
  const live = grantsAt("granted", places).filter((each) => code === undefined || each.code === code);
  if (options.revoke) {
    if (code !== undefined && !live.length) throw new Error(`there is no grant ${code}`);
    for (const each of live) revoke(each, places);
    return print(live.length ? live.map((each) => `Revoked ${lineOf(each)}`).join("\n") : "There are no grants.");
  }
  if (code === undefined || options.list)
    return options.json
      ? printJson(live.map(({ summary, ...each }) => ({ ...each, call: summary ?? each.call })))
      : print(live.map(lineOf).join("\n") || "There are no grants.");
  const request = grantAt("requested", code, places) ?? grantAt("granted", code, places);
  if (!request)
    throw new Error(
      `no call is waiting under the code ${code}. Have the agent try again, and use the code that it is given`,
    );
  say(`In ${request.cwd}:\n\n${request.call}\n\n${request.reason}\n`);
  const until = options.for ? new Date(Date.now() + options.for) : undefined;
  await consent(
    until ? `Let exactly this call through until ${until.toLocaleString()}?` : "Let exactly this call through once?",
    options.yes,
  );
  give(request, until, places);
  say(`Granted ${code}. Tell the agent to make the same call again.`);
}
