import { serversAt, type Tool } from "../tool.js";
import { blockGrants, configGrants, defaultAllowGrants } from "./grants.js";

export const openCode: Tool = {
  name: "OpenCode",
  files: [
    {
      kind: "settings",
      globs: ["opencode.json", "opencode.jsonc"],
      grants: (root, { text }) => [...configGrants(root), ...defaultAllowGrants(root, text)],
      servers: serversAt("mcp"),
    },
    {
      kind: "skills",
      globs: [".opencode/{agent,agents}/**/*.md", ".opencode/{mode,modes}/*.md"],
      grants: blockGrants,
    },
  ],
};
