import { isStatement, riskyCall } from "@agent-permissions/core";
import type { Problem } from "@agent-permissions/eslint-plugin/engine";
import { isFault, type Message } from "./result.js";

/** The most urgent first. */
export const URGENCIES = ["stranger", "code", "other", "unchecked"] as const;

export type Urgency = (typeof URGENCIES)[number];

/** These report a stranger's text or code that reaches an agent, whoever starts that agent. */
const STRANGER_RULES: ReadonlySet<string> = new Set([
  "no-untrusted-prompt-text",
  "no-untrusted-checkout",
  "no-indirect-untrusted-input",
  "no-toxic-flow",
]);

/** These report what lets an agent, or a folder that is opened, run any code without asking. */
const CODE_RULES: ReadonlySet<string> = new Set([
  "no-unscoped-bash",
  "no-shell-escape",
  "no-bypass-permissions",
  "no-bypass-flags",
  "no-catch-all-auto-approve",
  "no-auto-approve-hook",
  "no-danger-full-access",
  "no-agent-output-injection",
  "no-automatic-tasks",
  "no-enable-all-mcp-servers",
]);

export function urgencyOf(message: Message): Urgency {
  const { problem } = message;
  if (!problem || isFault(message)) return "unchecked";
  if (reachesStranger(problem)) return "stranger";
  return runsAnyCode(problem) ? "code" : "other";
}

function reachesStranger({ rule, data, declaration, isOpenToStrangers }: Problem): boolean {
  if (STRANGER_RULES.has(rule.definition.name)) return true;
  // An agentic workflow has no steps. Its findings name a trigger only if a stranger can fire it.
  if (/\w/.test(data.trigger ?? "")) return true;
  return declaration?.standing !== "ignored" && isOpenToStrangers();
}

/** Of the dangerous commands, `sudo` runs any code and `rm` does not. */
function runsAnyCode({ rule, declaration }: Problem): boolean {
  const { name } = rule.definition;
  if (name !== "no-dangerous-command-approval") return CODE_RULES.has(name);
  const found = declaration && isStatement(declaration) && riskyCall(declaration, "dangerous");
  return found ? found.command.capability === "run-code" : false;
}
