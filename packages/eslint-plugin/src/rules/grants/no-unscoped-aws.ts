import { defineGrantRule } from "../grant-rule.js";

export default defineGrantRule({
  name: "no-unscoped-aws",
  description: "Disallow approving calls to every AWS service",
  level: "high",
  kind: "any-aws",
  effect: "lets the agent call any AWS service with your credentials, without asking",
  advice: "Approve only the services that it needs.",
});
