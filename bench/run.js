// npm run bench [-- hook | library | commands | accuracy]
import { removeSandboxes } from "../test/support/sandbox.js";
import { benchAccuracy } from "./accuracy.js";
import { benchCommands, benchLibrary } from "./cli.js";
import { benchHook } from "./hook.js";

const parts = { hook: benchHook, library: benchLibrary, commands: benchCommands, accuracy: benchAccuracy };
const wanted = process.argv.slice(2);
try {
  for (const name of wanted.length ? wanted : Object.keys(parts)) parts[name]();
} finally {
  removeSandboxes();
}
