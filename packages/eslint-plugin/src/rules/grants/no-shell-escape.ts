import { memoize, STEERED_ESCAPES } from "@agent-permissions/core";
import { defineGrantRule } from "../grant-rule.js";
import { COMMAND_OPTIONS, commandFinding, type CommandOptions } from "../scoping.js";
import { approvals } from "../selectors.js";

const ADVICE = "Name the script, package or subcommand that it may run.";

/**
 * A stranger can instruct the agent of an open step, so there `git -c` counts as a way to run code.
 */
const inWorkflows = memoize((options: CommandOptions): CommandOptions => ({
  ...options,
  additional: [...options.additional, ...STEERED_ESCAPES],
}));

export default defineGrantRule({
  name: "no-shell-escape",
  description: "Disallow command approvals that look narrow but can run any code",
  level: "medium",
  select: approvals("entry"),
  effect: "lets the agent run any code without asking, as in {{call}}",
  advice: ADVICE,
  options: COMMAND_OPTIONS,
  judge: (grant, options, file) =>
    commandFinding(
      grant,
      "escape",
      file.isOfKind("workflows") ? inWorkflows(options) : options,
      ADVICE,
    ),
});
