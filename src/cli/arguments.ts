import { InvalidArgumentError, Option } from "commander";

const UNITS: Readonly<Record<string, number>> = { s: 1_000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };

export function duration(text: string): number {
  const [, amount, unit = ""] = /^(\d{1,5})([smhdw])$/.exec(text) ?? [];
  const milliseconds = Number(amount) * (UNITS[unit] ?? 0);
  if (!milliseconds) throw new InvalidArgumentError("Write it like 30m, 2h or 7d.");
  return milliseconds;
}

export function moment(text: string): Date {
  return /^\d{4}-\d\d-\d\d/.test(text) && Date.parse(text) ? new Date(text) : new Date(Date.now() - duration(text));
}

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

/** An option that takes names, separated by commas or given one by one. */
export function listOption(flags: string, description: string, choices?: readonly string[]): Option {
  const option = new Option(flags, description);
  if (choices) option.choices(choices);
  return option.argParser((text, earlier: string[] = []) => {
    const names = text
      .split(",")
      .map((name) => name.trim())
      .filter(Boolean);
    if (choices && !names.every((name) => choices.includes(name)))
      throw new InvalidArgumentError(`Use one or more of: ${choices.join(", ")}.`);
    return [...new Set([...earlier, ...names])];
  });
}
