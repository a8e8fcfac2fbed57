import { confirm, isCancel } from "@clack/prompts";
import { isInteractive } from "./output.ts";

export async function answered<T>(question: Promise<T>): Promise<Exclude<T, symbol>> {
  const answer = await question;
  if (isCancel(answer)) throw new Error("cancelled. Nothing was changed");
  return answer as Exclude<T, symbol>;
}

/** Throws unless the user agrees. */
export async function consent(message: string, yes: boolean | undefined): Promise<void> {
  if (yes) return;
  if (!isInteractive()) throw new Error("there is no terminal to ask in. Pass --yes to go ahead");
  if (!(await answered(confirm({ message, initialValue: false })))) throw new Error("declined. Nothing was changed");
}
