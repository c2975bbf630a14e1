import {
  type Launch,
  launchOf,
  matchesOrigin,
  originsOf,
  quote,
  redact,
  workflowServersIn,
} from "@agent-permissions/core";
import { defineRule } from "../../engine/rule.js";
import { placeOf } from "../places.js";

interface Options {
  readonly allow?: readonly string[];
}

export default defineRule<"restricted" | "unread", Options>({
  name: "no-restricted-servers",
  description: "Disallow MCP servers that are not on your team's list",
  level: "high",
  remedy: "none",
  needsOptions: true,
  messages: {
    restricted:
      "The server {{subject}} comes from {{origin}}, which is not on the list of allowed servers. Remove it, or have it added to the list.",
    unread:
      "It cannot be told where the servers in {{subject}} come from, so they may not be on the list of allowed servers. Write them out as plain JSON or TOML.",
  },
  options: {
    schema: {
      allow: {
        type: "array",
        items: { type: "string", pattern: "\\S" },
        description: "The packages, images, URLs and local programs that servers may come from.",
      },
    },
    defaults: {},
  },
  concerns: (file) => file.servers.length > 0 || file.isOfKind("workflows"),
  *check(file, { allow }) {
    if (!allow) return;
    for (const server of file.servers) {
      const origin = restrictedOrigin(launchOf(server), allow);
      if (origin === undefined) continue;
      const data = { subject: quote(server.name), origin: quote(origin) };
      yield { messageId: "restricted", data, ...placeOf(server), servers: () => [server] };
    }
    for (const { name, range, launch } of workflowServersIn(file)) {
      const origin = restrictedOrigin(launch, allow);
      // With its origin in the content, an accepted server is reported again if that changes.
      const place = { range, content: JSON.stringify([name, origin]) };
      if (launch && origin === undefined) continue;
      const data = { subject: quote(name), origin: quote(origin ?? "") };
      yield { messageId: launch ? "restricted" : "unread", data, ...place };
    }
  },
});

function restrictedOrigin(
  launch: Launch | undefined,
  allow: readonly string[],
): string | undefined {
  const origin = originsOf(launch).find(
    (each) => !allow.some((pattern) => matchesOrigin(pattern, each)),
  );
  return origin && redact(origin.text);
}
