// The old extension is a fork of Roo Code. Kilo 7 is built on OpenCode, and imports the old servers.
import { blockGrants, configGrants } from "./opencode/grants.js";
import { approvalListGrants, type ApprovalLists } from "./roo-code.js";
import { serversAt, type Tool } from "./tool.js";

const DROPPED = "Kilo 7 drops this list when it imports the server";
const OLD_LISTS: ApprovalLists = {
  alwaysAllow: undefined,
  autoApprove: "Kilo Code itself reads only `alwaysAllow`",
};
const IMPORTED_LISTS: ApprovalLists = { alwaysAllow: DROPPED, autoApprove: DROPPED };

export const kiloCode: Tool = {
  name: "Kilo Code",
  files: [
    {
      kind: "mcp",
      globs: [".kilocode/mcp.json"],
      grants: (root) => approvalListGrants(root, OLD_LISTS),
      servers: serversAt("mcpServers"),
    },
    {
      kind: "mcp",
      globs: [".kilo/mcp.json"],
      grants: (root) => approvalListGrants(root, IMPORTED_LISTS),
      servers: serversAt("mcpServers"),
    },
    {
      kind: "settings",
      globs: ["kilo.json", "kilo.jsonc"],
      grants: configGrants,
      servers: serversAt("mcp"),
    },
    { kind: "skills", globs: [".kilo/{agent,agents}/**/*.md"], grants: blockGrants },
  ],
};
