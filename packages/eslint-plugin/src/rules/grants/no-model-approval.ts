import { defineGrantRule } from "../grant-rule.js";

export default defineGrantRule({
  name: "no-model-approval",
  description: "Disallow modes in which a model answers the permission prompts",
  level: "low",
  optIn: true,
  kind: "model-approval",
  effect: "lets a model answer the prompts, and a model can be talked into a yes",
  advice: "Have a person answer them.",
});
