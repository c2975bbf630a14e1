// Projects whose lockfile is made up, so that rules can be tested with no server.
import { join } from "node:path";
import {
  fingerprintOf,
  launchOf,
  LOCKFILE_NAME,
  lockfileText,
  Project,
  type RecordedTool,
} from "@agent-permissions/core";
import { json } from "./samples.js";
import { type Files, temporaryTree, writeFiles } from "./tree.js";

export function tool(name: string, description = "", ...parameters: string[]): RecordedTool {
  const properties = Object.fromEntries(parameters.map((each) => [each, { type: "string" }]));
  return { name, description, inputSchema: { type: "object", properties } };
}

/** The tools of a server, by the name that a test gives it. */
export const SERVERS: Record<string, RecordedTool[]> = {
  notes: [tool("read_note", "Read a note", "id"), tool("delete_note", "Delete a note", "id")],
  feed: [tool("get_feed", "Get the entries of a feed")],
  mail: [tool("send_email", "Send an email", "to", "body"), tool("list_labels", "List labels")],
  clock: [tool("now", "Tell the time")],
  kit: [
    tool("read_file", "Read a file", "path"),
    tool("fetch", "Fetch a page", "url"),
    tool("run_script", "Run a script", "code"),
  ],
};

/** Writes the lockfile that `snapshot` would, had each server of `paths` the tools of its name. */
export function record(root: string, paths: string[], servers = SERVERS) {
  const project = new Project();
  const recordsOf = (path: string) =>
    (project.file(join(root, path))?.servers ?? []).flatMap((server) => {
      const [launch, tools] = [launchOf(server), servers[server.name]];
      return launch && tools
        ? [[server.name, { launch: fingerprintOf(launch), tools }] as const]
        : [];
    });
  const files = new Map(paths.map((path) => [path, new Map(recordsOf(path))]));
  writeFiles(root, { [LOCKFILE_NAME]: lockfileText({ path: join(root, LOCKFILE_NAME), files }) });
}

export function recordedTree(files: Files, servers = SERVERS) {
  const root = temporaryTree(files);
  record(root, Object.keys(files), servers);
  return root;
}

/** A map of servers. A name stands for a plain entry, and an object gives entries more keys. */
export function entries(...servers: (string | Record<string, object>)[]) {
  const pairs = servers.flatMap((each) =>
    typeof each === "string" ? [[each, {}] as const] : Object.entries(each),
  );
  return Object.fromEntries(pairs.map(([name, more]) => [name, { command: name, ...more }]));
}

export function mcpJson(...servers: Parameters<typeof entries>) {
  return json({ mcpServers: entries(...servers) });
}
