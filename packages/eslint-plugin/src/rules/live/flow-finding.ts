import {
  type ExposedTool,
  type Flow,
  type FlowRole,
  quote,
  withdrawals,
} from "@agent-permissions/core";
import type { Finding } from "../../engine/rule.js";
import { placeOf } from "../places.js";

const MAX_NAMED_TOOLS = 3;

const PLAYERS: Readonly<Record<FlowRole, string>> = {
  "untrusted-content": "the tools that bring in untrusted content",
  "private-data": "the tools that read private data",
  "sends-out": "the tools that send data out",
};

/** Names a few tools: the first of each server, then those with the most classes. */
export function listTools(tools: readonly ExposedTool[], label = qualifiedName): string {
  const ranked = tools.toSorted((a, b) => b.classes.size - a.classes.size);
  const leaders = new Set(new Map(ranked.toReversed().map((tool) => [tool.server, tool])).values());
  const named = ranked
    .sort((a, b) => Number(leaders.has(b)) - Number(leaders.has(a)))
    .slice(0, MAX_NAMED_TOOLS)
    .map((tool) => quote(label(tool)));
  const more = tools.length - named.length;
  return named.join(", ") + (more > 0 ? ` and ${more} more` : "");
}

function qualifiedName({ server, name }: ExposedTool): string {
  return `${server.name}/${name}`;
}

/** Explains why a server that is marked `disabled` still counts: its agent ignores that key. */
function idleSwitchNote(tools: readonly ExposedTool[]): string {
  const marked = tools.find(({ server }) => server.entry.get("disabled")?.value === true)?.server;
  if (!marked) return "";
  return ` ${quote(marked.name)} counts, since ${marked.tool.name} is not known to obey its \`disabled\` key.`;
}

export function flowFinding({ parts, server, role }: Flow): Finding<"flow"> {
  const serversOf = (tools: readonly ExposedTool[]): string[] =>
    [...new Set(tools.map((tool) => tool.server.name))].sort();
  const own = parts[role].filter((tool) => tool.server === server).map(({ name }) => name);
  return {
    messageId: "flow",
    range: placeOf(server).range,
    // An accepted flow comes back if another server joins it.
    content: JSON.stringify(Object.values(parts).map(serversOf)),
    servers: () => [
      ...new Set(
        Object.values(parts)
          .flat()
          .map((tool) => tool.server),
      ),
    ],
    data: {
      untrusted: listTools(parts["untrusted-content"]),
      private: listTools(parts["private-data"]),
      exits: listTools(parts["sends-out"]),
      note: idleSwitchNote(Object.values(parts).flat()),
    },
    suggestions: () => withdrawals(server, own, PLAYERS[role]),
  };
}
