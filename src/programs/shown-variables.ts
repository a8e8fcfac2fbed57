// The environment variables that a program prints because its own language names them. `*` is all of them.

/** The variables among the sources of some words. */
export function variablesAmong(sources: readonly string[]): string[] {
  return sources.flatMap((source) => /^\$(\w+)$/.exec(source)?.[1] ?? []);
}

const IN_FILTER =
  /(?<![\w.$"-]|[=!]= ?)(?:\$ENV|env)\b(?:\.(\w+)|\["(\w+)"\])?(?![\w[]|\s*(?::|[=!]=|\|\s*(?:keys|length|has)))/g;

/** For a jq filter. A variable that is only compared or counted is not shown. */
export function shownByFilter(filter: string): string[] {
  const code = filter.replace(/(?<!\[)"(?:[^"\\]|\\[^(])*"(?!\])/g, '""');
  return [...code.matchAll(IN_FILTER)].map(([, field, key]) => field ?? key ?? "*");
}

export function shownByAwk(program: string): string[] {
  const loops = /\bin\s+ENVIRON\b/.test(program);
  return (program.match(/\bprintf?\b[^;}\n]*/g) ?? []).flatMap((statement) =>
    [...statement.matchAll(/(?<!length\()ENVIRON\[(?:"(\w+)")?/g)].flatMap(([, name]) => name ?? (loops ? "*" : [])),
  );
}

/** For the text that envsubst fills in. */
export function shownByTemplate(template: string): string[] {
  return [...template.matchAll(/\$\{?(\w+)/g)].map(([, name = ""]) => name);
}
