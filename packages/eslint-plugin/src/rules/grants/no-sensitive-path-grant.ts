import { sensitivityOf } from "@agent-permissions/core";
import { defineGrantRule, listOptions } from "../grant-rule.js";

const ACCESS = { secrets: "reach secrets", guardrails: "rewrite its own guardrails" };

export default defineGrantRule({
  name: "no-sensitive-path-grant",
  description: "Disallow approving access to secrets or to the agent's own guardrails",
  level: "medium",
  kind: "path",
  effect: "lets the agent {{access}} without asking",
  advice: "Leave this path to a prompt.",
  options: listOptions("paths"),
  judge({ pattern, guardrails }, options) {
    const sensitivity = sensitivityOf(pattern, guardrails, options);
    return sensitivity && { data: { access: ACCESS[sensitivity] } };
  },
});
