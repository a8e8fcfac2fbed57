import type { Redirection } from "unbash";
import { joinWords, unknown, word } from "../../text/word.ts";
import { type Context, Output, type Scope, sourceOf } from "./context.ts";
import { expandArguments, expandHeredoc, expandWord } from "./expand.ts";

const DESCRIPTOR = /^(?:\d+-?|-)$/;

/** Runs `action` with its input and output where the redirects put them, and reports the files that they touch. */
export function withRedirects<T>(redirects: readonly Redirection[], scope: Scope, action: (context: Context) => T): T {
  const { context } = scope;
  if (!redirects.length) return action(context);
  const { observer } = context;
  let { stdin, output } = context;
  const reports: (() => void)[] = [];

  for (const node of redirects) {
    const source = sourceOf(node, context);
    const { descriptor } = node;
    if (descriptor?.type === "FileDescriptorVariable" && descriptor.name.includes("[")) {
      observer.cannotRead(source, "a subscript in a descriptor's name may run a command");
    }
    const number = descriptor?.type === "FileDescriptor" ? descriptor.value : descriptor && -1;
    if (node.type === "HereDoc") {
      if (!node.closing) observer.cannotRead(source, "a heredoc is never closed");
      const text = expandHeredoc(node, scope);
      if (!number) stdin = text;
    } else if (node.type === "HereString") {
      const text = node.target && joinWords([expandWord(node.target, scope), word("\n")]);
      if (!number) stdin = text;
    } else if (node.target) {
      const { operator } = node;
      const printed = new Output();
      const isStdout = operator.includes(">") && operator !== "<>" && (number ?? 1) === 1;
      // The inside of `> >(…)` reads what the command prints, so it is expanded afterwards.
      if (node.target.text.startsWith(">(")) {
        const { target } = node;
        reports.push(() => expandWord(target, { ...scope, context: { ...context, stdin: printed.text } }));
        if (isStdout) output = printed;
        continue;
      }
      for (const target of expandArguments(node.target, scope)) {
        const redirect = { target, source, state: scope.state };
        if (operator.endsWith("&") && DESCRIPTOR.test(target.shape)) {
          if (operator === "<&" && !number) stdin = unknown();
          if (isStdout && target.shape !== "1") output = printed;
          continue;
        }
        if (operator.startsWith("<")) {
          const contents = target.contents ?? observer.reads(redirect);
          if (!number) stdin = contents;
          if (operator !== "<>") continue;
        }
        // In zsh, `>! file` replaces the file. Bash takes `!` for the file and the real one for an argument.
        if (target.value === "!") observer.cannotRead(source, "bash and zsh read this redirect differently");
        if (isStdout) output = printed;
        const mode = operator.endsWith(">>") || operator === "<>" ? "append" : "replace";
        reports.push(() => observer.writes(redirect, mode, isStdout ? printed.text : unknown()));
      }
    }
  }

  const result = action({ ...context, stdin, output });
  for (const report of reports) report();
  return result;
}
