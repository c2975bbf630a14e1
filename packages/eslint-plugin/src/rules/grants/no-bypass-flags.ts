import { defineGrantRule } from "../grant-rule.js";

export default defineGrantRule({
  name: "no-bypass-flags",
  description: "Disallow flags that start an agent with its prompts off",
  level: "high",
  kind: "bypass-flag",
  effect: "starts an agent with its prompts off, so it can run any tool unasked",
  advice: "Remove it, and approve single tools.",
});
