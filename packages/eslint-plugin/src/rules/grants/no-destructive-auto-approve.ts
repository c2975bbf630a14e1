import { isDestructiveName, quote } from "@agent-permissions/core";
import { defineGrantRule, listOptions } from "../grant-rule.js";

export default defineGrantRule({
  name: "no-destructive-auto-approve",
  description: "Disallow approving MCP tools whose names say that they change or delete things",
  level: "medium",
  kind: "mcp-tool",
  effect:
    "lets the agent call {{tool}} without asking, which by its name can change or delete things",
  advice: "Approve only tools that read.",
  options: listOptions("verbs or tool names"),
  judge: ({ tool }, options) =>
    isDestructiveName(tool, options) ? { data: { tool: quote(tool) } } : undefined,
});
