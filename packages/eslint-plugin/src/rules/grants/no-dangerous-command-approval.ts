import { defineGrantRule } from "../grant-rule.js";
import { COMMAND_OPTIONS, commandFinding } from "../scoping.js";
import { approvals } from "../selectors.js";

const ADVICE = "Approve the exact command that it needs.";

export default defineGrantRule({
  name: "no-dangerous-command-approval",
  description: "Disallow approving destructive or far-reaching commands with any arguments",
  level: "medium",
  select: approvals("entry"),
  effect: "lets the agent run {{command}} with any arguments and without asking, as in {{call}}",
  advice: ADVICE,
  options: COMMAND_OPTIONS,
  judge: (grant, options) => commandFinding(grant, "dangerous", options, ADVICE),
});
