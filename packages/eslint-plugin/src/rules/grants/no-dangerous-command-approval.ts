import { dangerousCommand, quote } from "@agent-permissions/core";
import { defineGrantRule, listOptions } from "../grant-rule.js";

export default defineGrantRule({
  name: "no-dangerous-command-approval",
  description: "Disallow approving destructive or far-reaching commands with any arguments",
  level: "medium",
  kind: "command",
  effect: "lets the agent run {{command}} with any arguments, without asking",
  advice: "Approve the exact command that it needs.",
  options: listOptions("commands"),
  judge({ command, deniedByDefault }, options) {
    const found = dangerousCommand(command, options, deniedByDefault);
    return found === undefined ? undefined : { data: { command: quote(found) } };
  },
});
