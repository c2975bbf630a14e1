import { defineGrantRule } from "../grant-rule.js";

export default defineGrantRule({
  name: "no-ineffective-grant",
  description: "Disallow grants that the tool never applies",
  level: "low",
  kind: "dead-grant",
  effect: "grants nothing, though it reads as if it did",
  advice: "Remove it.",
});
