// The servers that one agent has at one time, whichever of its files declare them.
import { join } from "node:path";
import type { Node } from "@agent-permissions/document";
import type { AgentFile } from "../files/agent-file.js";
import type { ServerDialect, Switches } from "./dialect.js";
import type { Server } from "./server.js";

export interface AgentView {
  /** Those that are switched on, in the order in which the agent's files are loaded. */
  readonly servers: readonly Server[];
  /** Whether a tool is switched off from outside its server's entry. */
  readonly hides: Switches;
}

/** One view for each tool that finds servers in `file`. */
export function viewsOf(file: AgentFile): AgentView[] {
  const byDialect = new Map(file.servers.map((server) => [server.dialect, server]));
  return [...byDialect.values()].map(viewAround);
}

/** The servers of `file` that their agent starts. */
export function activeServers(file: AgentFile): Server[] {
  return viewsOf(file).flatMap(({ servers }) => servers.filter((server) => server.file === file));
}

function viewAround({ file, dialect, folder }: Server): AgentView {
  const { root } = file.document;
  const own = file.servers.filter((server) => server.dialect === dialect);
  const paths = (dialect.sharedFiles ?? []).map((path) => join(folder, path));
  const isShared = paths.includes(file.path);
  const inherits = isShared || (root && dialect.inherits?.(root)) !== false;
  const shared = (inherits ? paths : []).flatMap((path) =>
    path === file.path ? own : serversIn(file, path),
  );

  const hides = switchesAround(file, dialect, folder);
  // Which of two namesakes a skill or subagent gets differs between tools, so both count.
  const declared = [...lastOfEachName(shared), ...(isShared ? [] : lastOfEachName(own))];
  return { servers: declared.filter((server) => !isOff(server) && !hides(server.name)), hides };
}

function serversIn({ project }: AgentFile, path: string): readonly Server[] {
  return (project.root(path) && project.file(path)?.servers) ?? [];
}

/** An entry with no launch of its own, such as a lone `enabled: false`, still replaces its namesake. */
function lastOfEachName(servers: readonly Server[]): Server[] {
  const last = new Map(servers.map((server) => [server.name, server]));
  return servers.filter((server) => last.get(server.name) === server);
}

function isOff({ entry, dialect: { off } }: Server): boolean {
  return off !== undefined && entry.get(off.key)?.value === off.value;
}

function switchesAround(file: AgentFile, dialect: ServerDialect, folder: string): Switches {
  const { root } = file.document;
  const rootAt = (path: string): Node | undefined =>
    path === file.path ? root : file.project.root(path);
  const settings = dialect.settings && rootAt(join(folder, dialect.settings.path));
  const all = [
    settings && dialect.settings.switches(settings),
    root && dialect.switches?.(root, file),
  ];
  return (server, tool) => all.some((hides) => hides?.(server, tool));
}
