import { defineGrantRule } from "../grant-rule.js";

export default defineGrantRule({
  name: "no-whole-server-approval",
  description: "Disallow approving every tool of an MCP server",
  level: "medium",
  kind: "whole-server",
  effect: "approves every tool of an MCP server, those that it adds later included",
  advice: "Approve single tools by name.",
});
