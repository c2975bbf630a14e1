import { defineGrantRule } from "../grant-rule.js";

export default defineGrantRule({
  name: "require-ask-default",
  description: "Require a default that asks, where the tool's own is to allow",
  level: "low",
  optIn: true,
  remedy: "suggestion",
  kind: "default-allow",
  effect: "leaves shell commands to the tool's built-in default, which runs them without asking",
  advice: "Add a default that asks.",
});
