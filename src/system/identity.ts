import { hostname, userInfo } from "node:os";

function accountName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container may run under a number that has no account.
    return String(process.getuid?.());
  }
}

export function whoAndWhere(): { user: string; host: string } {
  return { user: accountName(), host: hostname() };
}
