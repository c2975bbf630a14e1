import { defineGrantRule } from "../grant-rule.js";

export default defineGrantRule({
  name: "no-approval-never",
  description: "Disallow a policy of never asking for approval",
  level: "medium",
  kind: "never-ask",
  effect: "means that no person is ever asked before the agent acts",
  advice: "Have it ask on request.",
});
