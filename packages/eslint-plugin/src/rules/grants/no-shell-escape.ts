import { type ListOptions, memoize, STEERED_ESCAPES } from "@agent-permissions/core";
import { callFinding, defineGrantRule, listOptions } from "../grant-rule.js";
import { approvals } from "../selectors.js";

/**
 * A stranger can instruct the agent of an open step, so there `git -c` counts as a way to run code.
 */
const inWorkflows = memoize((options: ListOptions): ListOptions => ({
  ...options,
  additional: [...options.additional, ...STEERED_ESCAPES],
}));

export default defineGrantRule({
  name: "no-shell-escape",
  description: "Disallow command approvals that look narrow but can run any code",
  level: "medium",
  select: approvals("entry"),
  effect: "lets the agent run any code without asking, as in {{call}}",
  advice: "Name the script, package or subcommand that it may run.",
  options: listOptions("commands"),
  judge: (grant, options, file) =>
    callFinding(grant, "escape", file.isOfKind("workflows") ? inWorkflows(options) : options),
});
