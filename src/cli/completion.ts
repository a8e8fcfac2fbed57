import type { Command } from "commander";
import { shellWord } from "../text/quote.ts";

interface Entry {
  readonly name: string;
  readonly summary: string;
  /** Its options, and the choices for its arguments. */
  readonly words: readonly string[];
  /** The choices for each option that has some. */
  readonly values: readonly (readonly [option: string, choices: readonly string[]])[];
}

function entriesOf(program: Command, extraWords: Readonly<Record<string, readonly string[]>>): Entry[] {
  const help = program.createHelp();
  return help.visibleCommands(program).map((command) => {
    const options = [...help.visibleOptions(command), ...program.options.filter(({ required }) => required)];
    const choices = command.registeredArguments.flatMap(({ argChoices }) => argChoices ?? []);
    return {
      name: command.name(),
      summary: command.description(),
      words: [...options.flatMap(({ long }) => long ?? []), ...choices, ...(extraWords[command.name()] ?? [])],
      values: options.flatMap(({ long, argChoices }) => (long && argChoices ? [[long, argChoices] as const] : [])),
    };
  });
}

/** The branches of a `case` over "command:previous word", which bash and zsh share. */
function branches(entries: readonly Entry[]): string {
  const branch = (pattern: string, words: readonly string[]): string =>
    `    ${pattern}) candidates="${words.join(" ")}" ;;`;
  return entries
    .flatMap(({ name, words, values }) => [
      ...values.map(([option, choices]) => branch(`${name}:${option}`, choices)),
      branch(`${name}:*`, words),
    ])
    .join("\n");
}

const WRITERS = {
  bash: (entries: readonly Entry[]): string => `_nyolo() {
  local candidates=""
  case "\${COMP_WORDS[1]}:\${COMP_WORDS[COMP_CWORD-1]}" in
    *:--config) return ;;
${branches(entries)}
  esac
  [ "$COMP_CWORD" -eq 1 ] && candidates="${entries.map(({ name }) => name).join(" ")} --help --version"
  COMPREPLY=($(compgen -W "$candidates" -- "\${COMP_WORDS[COMP_CWORD]}"))
}
complete -o default -F _nyolo nyolo`,

  zsh: (entries: readonly Entry[]): string => `#compdef nyolo
_nyolo() {
  local candidates="" commands=(${entries.map(({ name, summary }) => shellWord(`${name}:${summary}`)).join(" ")})
  if (( CURRENT == 2 )); then _describe command commands; return; fi
  case "\${words[2]}:\${words[CURRENT-1]}" in
    *:--config) ;;
${branches(entries)}
  esac
  compadd -- \${=candidates} || _files
}
if [ "$funcstack[1]" = _nyolo ]; then _nyolo "$@"; else compdef _nyolo nyolo; fi`,

  fish: (entries: readonly Entry[]): string =>
    entries
      .flatMap(({ name, summary, words, values }) => {
        const within = `complete -c nyolo -n "__fish_seen_subcommand_from ${name}"`;
        const choicesOf = (option: string): string =>
          values.flatMap(([each, choices]) => (each === option ? ` -x -a "${choices.join(" ")}"` : [])).join("");
        return [
          `complete -c nyolo -f -n __fish_use_subcommand -a ${name} -d '${summary.replace(/['\\]/g, "\\$&")}'`,
          ...words.map((word) =>
            word.startsWith("--") ? `${within} -l ${word.slice(2)}${choicesOf(word)}` : `${within} -a ${word}`,
          ),
        ];
      })
      .join("\n"),
};

export function completionScript(
  shell: keyof typeof WRITERS,
  program: Command,
  extraWords: Readonly<Record<string, readonly string[]>>,
): string {
  return WRITERS[shell](entriesOf(program, extraWords));
}
