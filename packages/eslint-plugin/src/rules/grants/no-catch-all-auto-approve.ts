import { defineGrantRule } from "../grant-rule.js";

export default defineGrantRule({
  name: "no-catch-all-auto-approve",
  description: "Disallow wildcard approvals of tools or commands",
  level: "high",
  kind: "any-tool",
  effect: "approves everything that it covers, with no prompt",
  advice: "Approve single tools or commands by name.",
});
