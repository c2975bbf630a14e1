// Tools whose project files can declare MCP servers, and approve nothing.
import { serversAt, type Tool, wrappedOrBareServers } from "./tool.js";

function client(name: string, ...globs: readonly string[]): Tool {
  return { name, files: [{ kind: "mcp", globs, servers: serversAt("mcpServers") }] };
}

export const otherClients: readonly Tool[] = [
  {
    name: "GitHub Copilot",
    files: [
      { kind: "mcp", globs: [".github/mcp.json"], servers: wrappedOrBareServers },
      { kind: "skills", globs: [".github/agents/**/*.md"], servers: serversAt("mcp-servers") },
    ],
  },
  {
    name: "Continue",
    files: [
      {
        kind: "mcp",
        globs: [".continue/mcpServers/*.yaml", ".continue/mcpServers/*.yml"],
        servers: (root) => root.get("mcpServers")?.items ?? [],
      },
    ],
  },
  {
    name: "Goose",
    files: [
      {
        kind: "mcp",
        globs: ["recipe.yaml"],
        servers: (root) => root.get("extensions")?.items ?? [],
      },
    ],
  },
  client("Trae", ".trae/mcp.json"),
  client("Junie", ".junie/mcp/mcp.json"),
  client("Qoder", ".qoder/settings*.json"),
  client("Any MCP client", ".agents/mcp_config.json", "mcp.json"),
];
