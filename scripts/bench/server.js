// An MCP server with as many tools as its argument says.
import { McpServer } from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";

const TOOLS = [
  ["read_file", "Read a file from disk"],
  ["fetch_page", "Fetch a web page"],
  ["send_email", "Send an email"],
];

const server = new McpServer({ name: "bench", version: "1.0.0" });
for (let index = 0; index < Number(process.argv[2]); index++) {
  const [name, description] = TOOLS[index % TOOLS.length];
  server.registerTool(`${name}_${index}`, { description }, () => ({ content: [] }));
}
await server.connect(new StdioServerTransport());
