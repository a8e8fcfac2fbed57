import { type Effect, file } from "../languages/effect.ts";
import type { Surroundings } from "../languages/reader.ts";
import { memoised } from "../text/memoised.ts";
import { word } from "../text/word.ts";
import { BUILT_IN } from "./built-in.ts";
import { pathIn, type Reading, type Tool, type ToolInput } from "./tool.ts";

const mcp = (): typeof import("./mcp/index.ts") => require("./mcp/index.ts");

const NO_TABLE: Tool = {};

export function isBuiltIn(name: string): boolean {
  return Object.hasOwn(BUILT_IN, name);
}

/** Each client joins a server's name to a tool's with one of these marks. */
const otherTool = memoised((name) => (/[-_/]/.test(name) && mcp().mcpTool(name)) || NO_TABLE);

export function toolNamed(name: string): Tool {
  return isBuiltIn(name) ? (BUILT_IN[name] ?? NO_TABLE) : otherTool(name);
}

export function runsCommands(name: string): boolean {
  return isBuiltIn(name) && toolNamed(name).language !== undefined;
}

export function fieldsOf({ fields = "..." }: Tool): string[] {
  return fields.split(" ");
}

function effectsOfCall(tool: Tool, input: ToolInput, surroundings: Surroundings): Effect[] {
  const { language, access } = tool;
  const target = input[fieldsOf(tool)[0] ?? ""];
  const effects = [...(tool.effects?.(input, surroundings) ?? [])];
  if (typeof target !== "string") return effects;
  if (language) effects.push({ kind: "code", language, text: word(target) });
  if (access) effects.push(file(access, pathIn(target, surroundings), { recursive: access === "delete" }));
  return effects;
}

/** What a call does, as far as the tool's table says. */
export function readCall(tool: Tool, input: ToolInput, surroundings: Surroundings): Reading {
  return (
    tool.read?.(input, surroundings) ?? { does: tool.does?.(input), effects: effectsOfCall(tool, input, surroundings) }
  );
}
