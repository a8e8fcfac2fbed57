import { resolve } from "node:path";
import { createTwoFilesPatch } from "diff";
import { configsIn, projectDirectories } from "../config/find.ts";
import { revokeTrust, type Snapshot, saveTrust, snapshot, trustedTexts } from "../config/snapshot.ts";
import { isTrusted, type TrustRecord, trustRecordOf } from "../config/trust.ts";
import { withLock } from "../system/lock.ts";
import { placesOf, rootOf } from "../system/places.ts";
import type { CommonOptions } from "./context.ts";
import { say } from "./output.ts";
import { consent } from "./questions.ts";

interface Options extends CommonOptions {
  readonly yes?: boolean;
  readonly always?: boolean;
  readonly revoke?: boolean;
}

function showChanges(
  { record, texts }: Snapshot,
  before: TrustRecord | undefined,
  textsBefore: Snapshot["texts"],
): void {
  for (const [path, { sha256 }] of Object.entries(record.files)) {
    const text = texts[path];
    const earlier = before?.files[path];
    if (earlier?.sha256 === sha256) continue;
    if (text === undefined) say(`${earlier ? "Changed" : "New"}: ${path}`);
    else
      say(
        createTwoFilesPatch(earlier ? path : "/dev/null", path, textsBefore[path] ?? "", text, "trusted", "now", {
          stripTrailingCr: true,
        }).replace(/^(?:Index:.*\n)?=+\n/, ""),
      );
  }
}

export async function trust(options: Options): Promise<void> {
  const places = placesOf();
  const cwd = process.cwd();
  const configs = options.config
    ? [resolve(options.config)]
    : projectDirectories(cwd, rootOf(cwd, places), places).flatMap((each) => configsIn(each).slice(0, 1));
  if (!configs.length) throw new Error("there is no nyolo.config.js in this project");
  for (const config of configs) {
    const before = trustRecordOf(config, places);
    if (options.revoke) {
      await withLock(places, () => revokeTrust(config, places));
      say(`${config} is no longer trusted.`);
    } else if (isTrusted(config, places) && (before?.always || !options.always)) {
      say(`${config} is trusted already.`);
    } else {
      // What is recorded is what was shown, even if the file changes while the user reads.
      const now = snapshot(config, options.always === true);
      showChanges(now, before, trustedTexts(config, places));
      await consent(
        options.always
          ? "Run whatever config this directory holds, now and later?"
          : "Run this code before every tool call, outside any sandbox?",
        options.yes,
      );
      await withLock(places, () => saveTrust(config, now, places));
      say(`Trusted ${config}${options.always ? ", whatever changes in it" : ""}.`);
    }
  }
}
