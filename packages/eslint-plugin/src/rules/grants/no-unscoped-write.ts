import { defineGrantRule } from "../grant-rule.js";

export default defineGrantRule({
  name: "no-unscoped-write",
  description: "Disallow approving file writes anywhere in the project",
  level: "medium",
  kind: "any-write",
  effect: "lets the agent change any file in the project without asking",
  advice: "Approve only the paths that it needs.",
});
