import { isDeepStrictEqual } from "node:util";
import type { Json, Resident } from "../agents/agent.ts";
import { SERVER_NAME } from "../agents/registered-hooks.ts";
import { JsonDocument } from "../system/json-document.ts";
import type { Places } from "../system/places.ts";
import { writeUserFile } from "../system/user-files.ts";

// The resident hook's entry among the client's MCP servers.

const SERVERS = "mcpServers";
const ENTRY = [SERVERS, SERVER_NAME];

export function openServers(resident: Resident, places: Places): JsonDocument {
  return new JsonDocument(resident.serversFile(places));
}

/** The command that the client starts, if the server is registered. */
export function serverCommand(resident: Resident, places: Places): string[] | undefined {
  const { command, args = [] } = Object(openServers(resident, places).get(ENTRY));
  return typeof command === "string" ? [command, ...[args].flat().map(String)] : undefined;
}

function save(document: JsonDocument): void {
  // The client keeps its account's details there too.
  writeUserFile(document.path, (document.original?.bom ?? "") + document.text, 0o600);
}

export function addServer(resident: Resident, places: Places): void {
  const document = openServers(resident, places);
  const entry: Json = { type: "stdio", command: places.binary, args: ["serve"] };
  const present = document.get(ENTRY);
  if (present !== undefined && isDeepStrictEqual(JSON.parse(JSON.stringify(present)), entry)) return;
  if (document.get([SERVERS]) === undefined) document.append([], {}, SERVERS);
  if (present === undefined) document.append([SERVERS], entry, SERVER_NAME);
  else document.replace(ENTRY, entry);
  save(document);
}

export function removeServer(resident: Resident, places: Places): void {
  const document = openServers(resident, places);
  if (document.get(ENTRY) === undefined) return;
  document.remove(ENTRY);
  if (!Object.keys(document.get([SERVERS]) ?? {}).length) document.remove([SERVERS]);
  save(document);
}
