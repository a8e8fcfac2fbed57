import { DOES, ROLES } from "../programs/program.ts";
import { among, type Check, flag, Invalid, is, isObject, name, object, oneOrMore, text } from "../text/schema.ts";

const role = among(ROLES);

const optionList: Check = (value, key) => {
  text(value, key);
  for (const entry of (value as string).trim() ? (value as string).split(",") : []) {
    const parts = /^(?:\s*-\S+)+?(?:\s+[<[](\S+)[>\]])?\s*$/.exec(entry);
    if (!parts)
      throw new Invalid(`"${entry.trim()}" is not an option. Write it like "-o --output <overwrite>".`, key, value);
    // Anything but one word is a list of choices.
    if (/^[a-z]+$/.test(parts[1] ?? "")) role(parts[1], key);
  }
};

const program: Check = object({
  does: oneOrMore(among(DOES)),
  options: optionList,
  leadingOptions: optionList,
  operands: (value, key) => {
    text(value, key);
    for (const each of (value as string).match(/\S+/g) ?? []) role(each.replace(/\.{3}$/, ""), key);
  },
  subcommands: (value, key) => programs(value, key),
  when: (value, key) => programs(value, key),
  afterDashes: (value, key) => program(value, key),
  dryRun: name,
  variables: name,
  obeys: name,
  syntax: among(["single-dash", "none"]),
  language: among(["shell", "sql", "mongo", "redis", "python", "javascript"]),
  runsIn: among(["host", "container", "npm", "python", "ruby"]),
  byDefault: role,
  abbreviates: flag,
  recursive: flag,
  transparent: flag,
  inert: flag,
  contained: flag,
  secretInput: flag,
});

export const programs: Check = (value, key) => {
  is("an object", isObject)(value, key);
  for (const [names, facts] of Object.entries(value as object)) program(facts, names);
};
