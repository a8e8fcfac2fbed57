import { statSync } from "node:fs";
import type { Environment } from "../../system/places.ts";
import { ownCommand } from "../../system/processes.ts";
import { DEADLINE_MS } from "../../text/deadline.ts";
import { eachLine, MARKS } from "./lines.ts";

/** A worker answers by itself soon after its deadline. This is for one that is wholly stuck. */
const STUCK_AFTER_MS = DEADLINE_MS + 3_500;
/** One that ends this soon had died while it was idle. */
const GONE_WITHIN_MS = 500;
const MAX_IDLE = 3;

function stampOfBinary(): string {
  const stats = statSync(process.execPath, { throwIfNoEntry: false });
  return `${stats?.ino} ${stats?.size} ${stats?.ctimeMs}`;
}

class Worker {
  readonly binary = stampOfBinary();
  hasEnded = false;
  private readonly child: Bun.Subprocess<"pipe", "pipe", "inherit">;
  private settle: ((line: string | undefined) => void) | undefined;

  constructor(env: Environment) {
    this.child = Bun.spawn(ownCommand(["serve", "--worker"]), {
      env,
      stdin: "pipe",
      stdout: "pipe",
      stderr: "inherit",
    });
    const ended = (): void => {
      this.hasEnded = true;
      this.settle?.(undefined);
    };
    eachLine(this.child.stdout, Number.POSITIVE_INFINITY, (line) => this.settle?.(line)).then(ended, ended);
  }

  /** Nothing, if it ends or gets stuck first. */
  async ask(event: string): Promise<string | undefined> {
    const { promise, resolve } = Promise.withResolvers<string | undefined>();
    this.settle = resolve;
    const timer = setTimeout(resolve, STUCK_AFTER_MS);
    try {
      this.child.stdin.write(`${event}\n`);
      await Promise.race([this.child.stdin.flush(), promise]);
      return await promise;
    } catch {
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }

  end(): void {
    this.child.kill("SIGKILL");
  }
}

/** The processes that judge calls, one at a time each. So a slow call delays no other, and a stuck one can be ended. */
export class Pool {
  private readonly idle: Worker[] = [];

  constructor(private readonly env: Environment) {
    this.idle.push(new Worker(env));
  }

  private take(): Worker {
    const binary = stampOfBinary();
    for (let worker = this.idle.pop(); worker; worker = this.idle.pop()) {
      if (!worker.hasEnded && worker.binary === binary) return worker;
      worker.end();
    }
    return new Worker(this.env);
  }

  /** What the hook prints for an event. Throws where it would block the call. */
  async answer(event: string, isRetry = false): Promise<string> {
    const [worker, askedAt] = [isRetry ? new Worker(this.env) : this.take(), performance.now()];
    const line = await worker.ask(event);
    const stays = line?.startsWith(MARKS.stays) === true;
    if (stays && this.idle.length < MAX_IDLE) this.idle.push(worker);
    else worker.end();
    const wasGone = line === undefined && performance.now() - askedAt < GONE_WITHIN_MS;
    if (!isRetry && (line === MARKS.needsFresh || wasGone)) return this.answer(event, true);
    // The next one starts while the agent is busy.
    if (!stays) setImmediate(() => this.idle.length || this.idle.push(new Worker(this.env)));
    if (line && (stays || line.startsWith(MARKS.ends))) return line.slice(1);
    if (line?.startsWith('{"hookSpecificOutput"')) return line;
    throw new Error(
      line?.startsWith(MARKS.failed) ? JSON.parse(line.slice(1)) : "the process that judges calls gave no answer",
    );
  }
}
