import { hostname, userInfo } from "node:os";
import { once } from "../text/memoised.ts";

function accountName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container may run under a number that has no account.
    return String(process.getuid?.());
  }
}

export const whoAndWhere = once(() => ({ user: accountName(), host: hostname() }));
