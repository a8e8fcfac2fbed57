import { isDeepStrictEqual } from "node:util";
import type { CallEvent, Row } from "../agent.ts";

function blocksIn(row: Row): Row[] {
  // It is written once the call is let through, which may be long before its result.
  if (row.type === "call-started") return [{ type: "tool_result", tool_use_id: row.toolUseId }];
  return Array.isArray(row.message?.content) ? row.message.content.map(Object) : [];
}

/** Tells, from a transcript's new rows, whether the prompt for this call has been answered in the client. */
export function watchForAnswer({ id, call }: CallEvent): (rows: readonly Row[]) => boolean {
  let wanted = id;
  let isFirstLook = true;
  return (rows) => {
    let isAnswered = false;
    for (const block of rows.flatMap(blocksIn)) {
      if (!id && block.type === "tool_use" && block.name === call.tool && isDeepStrictEqual(block.input, call.input))
        [wanted, isAnswered] = [block.id, false];
      if (block.type === "tool_result" && block.tool_use_id === wanted) isAnswered = true;
    }
    // Without its id, a result that was there from the start may be that of an earlier call just like it.
    const isSure = id !== undefined || !isFirstLook;
    isFirstLook = false;
    return isAnswered && isSure;
  };
}
