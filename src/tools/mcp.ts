import { type Access, file } from "../languages/effect.ts";
import { pathIn, type Tool } from "./tool.ts";

const PATH_FIELD = /^(?:file_?)?(?:paths?|name)$|^(?:files?|source|destination)$/i;

function accessBy(action: string): Access {
  if (/write|edit|create|move|delete|remove|replace|append|update/i.test(action)) return "write";
  return /list|info|stat|tree/i.test(action) ? "list" : "read";
}

/** Nothing says what a server's tool does, but its name and fields usually tell. */
export function mcpTool(name: string): Tool {
  const access = accessBy(name.slice(name.lastIndexOf("__")));
  return {
    effects: (input, surroundings) =>
      Object.entries(input)
        .flatMap(([field, value]) => (PATH_FIELD.test(field) ? [value].flat() : []))
        .flatMap((path) =>
          typeof path === "string" ? file(access, pathIn(path, surroundings), { counts: "to stop" }) : [],
        ),
  };
}
