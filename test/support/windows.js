import { copyFileSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { BINARY, Sandbox } from "./sandbox.js";

export const ON_WINDOWS = process.platform === "win32";
const BUILT = ON_WINDOWS ? `${BINARY}.exe` : BINARY;
/** Windows has version 5.1 as `powershell`. */
export const POWERSHELLS = ["pwsh", "powershell"].flatMap((name) => Bun.which(name) ?? []);

/** Without these, PowerShell would send telemetry and look for updates. */
const QUIET_POWERSHELL = { POWERSHELL_TELEMETRY_OPTOUT: "1", POWERSHELL_UPDATECHECK: "Off" };

/** A home as Windows names it, with the binary where an install on Windows puts it. */
export class WindowsSandbox extends Sandbox {
  constructor(files, homeName) {
    super(files, homeName);
    const { PATHEXT, SYSTEMROOT } = process.env;
    Object.assign(this.env, QUIET_POWERSHELL, { USERPROFILE: this.home }, ON_WINDOWS && { PATHEXT, SYSTEMROOT });
    this.binary = this.path("~/.local/share/nyolo/bin/nyolo.exe");
  }

  nyolo(...args) {
    return this.spawn([BUILT, ...args]);
  }

  send(event, options) {
    return super.send(event, { command: [BUILT], ...options });
  }

  withBinary() {
    mkdirSync(dirname(this.binary), { recursive: true });
    copyFileSync(BUILT, this.binary);
    return this;
  }
}
