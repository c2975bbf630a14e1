import type { Node } from "@agent-permissions/document";
import type { AgentFile } from "../files/agent-file.js";
import type { ToolReader } from "../files/readers.js";
import type { Tool } from "../tools/tool.js";
import type { ServerDialect } from "./dialect.js";
import { projectFolderOf } from "./project-folder.js";

/** One MCP server, as one file declares it. */
export interface Server {
  readonly name: string;
  readonly entry: Node;
  /** The tool whose reader found it. */
  readonly tool: Tool;
  readonly file: AgentFile;
  readonly dialect: ServerDialect;
  /** The folder of the project that it is declared for. */
  readonly folder: string;
}

const PLAIN_DIALECT: ServerDialect = {};

export function toServer(entry: Node, file: AgentFile, { tool, reader }: ToolReader): Server {
  return {
    name: entry.key ? entry.name : (entry.get("name")?.string ?? ""),
    entry,
    tool,
    file,
    dialect: reader.dialect ?? tool.dialect ?? PLAIN_DIALECT,
    folder: projectFolderOf(file.path, reader),
  };
}
