import type { Redirection } from "unbash";
import { joinWords, unknown, type Word, word } from "../../text/word.ts";
import { type FileEffect, file, type Stream } from "../effect.ts";
import { type Context, cannotRead, Output, type Scope, sourceOf } from "./context.ts";
import { expandArguments, expandHeredoc, expandWord } from "./expand.ts";

const DESCRIPTOR = /^(?:\d+-?|-)$/;

function read(target: Word, redirect: Partial<FileEffect>, { state, context }: Scope): Word {
  context.report(file("read", target, redirect));
  return target.value === "/dev/null" ? word("") : context.surroundings.at(state.cwd).contentsOf(target);
}

function kindOfOutput(target: string): Stream["kind"] {
  if (target === "/dev/null") return "nowhere";
  return /^(?:\d+$|>\()|\/(?:dev|proc)\//.test(target) ? "terminal" : "file";
}

/** Runs `action` with its input and output where the redirects put them, and reports the files that they touch. */
export function withRedirects<T>(redirects: readonly Redirection[], scope: Scope, action: (context: Context) => T): T {
  const { context } = scope;
  if (!redirects.length) return action(context);
  let { stdin, input, output } = context;
  const reports: (() => void)[] = [];

  for (const node of redirects) {
    const source = sourceOf(node, context);
    const { descriptor } = node;
    if (descriptor?.type === "FileDescriptorVariable" && descriptor.name.includes("[")) {
      cannotRead(source, "a subscript in a descriptor's name may run a command", context);
    }
    const number = descriptor?.type === "FileDescriptor" ? descriptor.value : descriptor && -1;
    if (node.type === "HereDoc") {
      if (!node.closing) cannotRead(source, "a heredoc is never closed", context);
      const text = expandHeredoc(node, scope);
      if (!number) [stdin, input] = [text, undefined];
    } else if (node.type === "HereString") {
      const text = node.target && joinWords([expandWord(node.target, scope), word("\n")]);
      if (!number) [stdin, input] = [text, undefined];
    } else if (node.target) {
      const { operator } = node;
      const printed = new Output({ kind: kindOfOutput(node.target.text) });
      const isStdout = operator.includes(">") && operator !== "<>" && (number ?? 1) === 1;
      // The inside of `> >(…)` reads what the command prints, so it is expanded afterwards.
      if (node.target.text.startsWith(">(")) {
        const { target } = node;
        reports.push(() => expandWord(target, { ...scope, context: { ...context, stdin: printed.text } }));
        if (isStdout) output = printed;
        continue;
      }
      for (const target of expandArguments(node.target, scope)) {
        const redirect = { source, cwd: word(scope.state.cwd), redirect: true };
        if (operator.endsWith("&") && DESCRIPTOR.test(target.shape)) {
          if (operator === "<&" && !number) stdin = unknown();
          if (isStdout && target.shape !== "1") output = printed;
          continue;
        }
        if (operator.startsWith("<")) {
          const feeds: Stream | undefined = number || target.contents ? undefined : { kind: "pipe" };
          const contents = target.contents ?? read(target, { ...redirect, feeds }, scope);
          if (!number) [stdin, input] = [contents, feeds];
          if (operator !== "<>") continue;
        }
        // In zsh, `>! file` replaces the file. Bash takes `!` for the file and the real one for an argument.
        if (target.value === "!") cannotRead(source, "bash and zsh read this redirect differently", context);
        if (isStdout) output = printed;
        const access = operator.endsWith(">>") || operator === "<>" ? "write" : "overwrite";
        reports.push(() =>
          context.report(
            file(access, target, { ...redirect, becomes: { contents: isStdout ? printed.text : unknown() } }),
          ),
        );
      }
    }
  }

  const result = action({ ...context, stdin, input, output });
  for (const report of reports) report();
  return result;
}
