import { suggestion } from "./spelling.ts";

// Configs are validated on every hook call, which can't afford to load a schema library.

export class Invalid extends Error {
  constructor(
    message: string,
    readonly key?: string,
    readonly value?: unknown,
  ) {
    super(message);
  }
}

/** Throws `Invalid` if the value under `key` is not what it should be. */
export type Check = (value: unknown, key: string) => void;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof RegExp);
}

export function is(expected: string, test: (value: unknown) => boolean): Check {
  return (value, key) => {
    if (!test(value)) throw new Invalid(`"${key}" must be ${expected}.`, key, value);
  };
}

export const text = is("a string", (value) => typeof value === "string");
export const name = is("a string that is not empty", (value) => typeof value === "string" && value !== "");
export const flag = is("true or false", (value) => typeof value === "boolean");
export const count = is("a number", (value) => typeof value === "number" && value >= 0);

export function among(choices: readonly string[]): Check {
  return (value, key) => {
    if (choices.includes(value as string)) return;
    throw new Invalid(`"${key}" can't be ${JSON.stringify(value)}. ${suggestion(value, choices)}`, key, value);
  };
}

export function oneOrMore(check: Check): Check {
  return (value, key) => {
    if (Array.isArray(value)) for (const each of value) check(each, key);
    else check(value, key);
  };
}

export function list(check: Check): Check {
  return (value, key) => {
    if (!Array.isArray(value))
      throw new Invalid(`"${key}" must be a list, such as [${JSON.stringify(value)}].`, key, value);
    for (const each of value) check(each, key);
  };
}

export function object(fields: Readonly<Record<string, Check>>): Check {
  return (value, key) => {
    if (!isObject(value)) throw new Invalid(`"${key}" must be an object.`, key, value);
    for (const field in value) {
      if (!Object.hasOwn(fields, field))
        throw new Invalid(
          `"${field}" is not a key of ${key}. ${suggestion(field, Object.keys(fields))}`,
          field,
          value[field],
        );
      if (value[field] !== undefined) fields[field]?.(value[field], field);
    }
  };
}
