import { update as run } from "../install/update.ts";
import { placesOf } from "../system/places.ts";
import { printJson, say } from "./output.ts";

export async function update(options: { readonly check?: boolean; readonly json?: boolean }): Promise<void> {
  const result = await run(placesOf(), options.check === true);
  const { location } = result.source;
  if (options.json) printJson(result);
  else if (result.installed) say(`Updated from ${location}. The next call uses the new binary.`);
  else
    say(
      result.available
        ? `${location} has a newer nyolo. Run \`nyolo update\`.`
        : `nyolo is up to date with ${location}.`,
    );
}
