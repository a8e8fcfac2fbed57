import { DESTROYS } from "../entries.ts";
import type { Programs } from "../program.ts";
import { cmdlet } from "../windows/cmdlet.ts";
import { withSwitches } from "../windows/switches.ts";

const DRIVE = /^(?:[a-z]:[\\/]?|(?:\/mnt)?\/[a-z]\/)$/i;

/** Only listing is harmless. A script in a file is not read. */
const LISTS = /^\s*(?:list|select|detail|exit)\b/i;

export const programs: Programs = {
  // Many projects have a script of this name.
  "format format.com": withSwitches({
    does: ({ operands }) => (operands.some(({ shape }) => DRIVE.test(shape)) ? "destroy" : undefined),
  }),
  diskpart: withSwitches({
    does: ({ args }, { stdin }) =>
      !args.length &&
      stdin?.shape
        .trim()
        .split("\n")
        .every((line) => LISTS.test(line))
        ? undefined
        : "destroy",
  }),
  "format-volume clear-disk initialize-disk remove-partition resize-partition remove-virtualdisk": cmdlet(
    "",
    "",
    DESTROYS,
  ),
};
