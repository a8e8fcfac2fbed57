// npm run bench [-- hook | undo | library | commands | accuracy]
import { removeSandboxes } from "../test/support/sandbox.js";
import { benchAccuracy } from "./accuracy.js";
import { benchCommands, benchLibrary } from "./cli.js";
import { benchHook } from "./hook.js";
import { benchUndo } from "./undo.js";

const parts = {
  hook: benchHook,
  undo: benchUndo,
  library: benchLibrary,
  commands: benchCommands,
  accuracy: benchAccuracy,
};
const wanted = process.argv.slice(2);
try {
  for (const name of wanted.length ? wanted : Object.keys(parts)) parts[name]();
} finally {
  removeSandboxes();
}
