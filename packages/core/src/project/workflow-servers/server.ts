import { type Node, type Range, stringsOf } from "@agent-permissions/document";
import type { ServerDialect } from "../../mcp/dialect.js";
import { type Expansion, type Launch, launchOf } from "../../mcp/launch.js";
import { unmask } from "../../workflow/expressions/mask.js";

/** An MCP server that a workflow gives to an agent. */
export interface WorkflowServer {
  readonly name: string;
  /** Where the workflow declares it, or names the file that does. */
  readonly range: Range;
  /** Missing if its declaration cannot be read. */
  readonly launch: Launch | undefined;
}

/** A text does not show which agent will read it, so every tool's key for a URL counts. */
const ANY_DIALECT: ServerDialect = { urls: { httpUrl: "http", url: "auto", serverUrl: "auto" } };

const UNMASKED: Expansion = { text: unmask, variable: () => undefined };

/** The servers of a map. An entry that starts nothing only adjusts a server, and is left out. */
export function serversOfMap(map: Node | undefined, at?: Range): WorkflowServer[] {
  return (map?.members ?? []).flatMap((entry) =>
    serverOfEntry(entry.name, entry, at ?? (entry.key ?? entry).range),
  );
}

export function serverOfEntry(name: string, entry: Node, range: Range): WorkflowServer[] {
  if (entry.kind !== "map") return [unread(name, range)];
  const [image] = stringsOf(entry.get("container"));
  const launch =
    image === undefined
      ? launchOf({ entry, dialect: ANY_DIALECT }, UNMASKED)
      : launchOfWords(["docker", "run", image]);
  return launch ? [{ name: unmask(name), range, launch }] : [];
}

export function unread(name: string, range: Range): WorkflowServer {
  return { name: unmask(name), range, launch: undefined };
}

/** The first word is a URL or a program. */
export function launchOfWords(
  words: readonly string[],
  env: Readonly<Record<string, string>> = {},
): Launch | undefined {
  const [command, ...args] = words.map(unmask);
  if (command === undefined) return undefined;
  return /^https?:/i.test(command)
    ? { transport: "auto", url: command, headers: {} }
    : { transport: "stdio", command, args, env };
}
