import type { AgentFile } from "../../files/agent-file.js";
import { memoize } from "../../memo.js";
import type { Step } from "../structure/runs.js";
import { siteAt, valueOf } from "../structure/sites.js";
import type { Agent } from "./agent.js";
import { claudeAction, claudeBaseAction } from "./claude.js";
import { codexAction } from "./codex.js";
import { aiInferenceAction } from "./copilot.js";
import { geminiAction, qwenAction } from "./gemini.js";
import { openCodeAction } from "./opencode.js";
import { agentsInScript } from "./scripts.js";

const ACTIONS = [
  claudeAction,
  claudeBaseAction,
  codexAction,
  geminiAction,
  qwenAction,
  openCodeAction,
  aiInferenceAction,
];

/** The agents that a step starts: one for an action, any number for a script. */
export const agentsOf = memoize((step: Step): readonly Agent[] => {
  const uses = step.field("uses");
  if (!uses) return agentsInScript(step);
  const action = ACTIONS.find(({ names }) => names.includes(step.uses.name));
  if (!action) return [];
  const [name = ""] = valueOf(uses).split("@");
  return [{ ...action.read(step), site: siteAt(uses, uses.node.range, name) }];
});

/** Every action above has one of these in its name, and so has every program or its key. */
const AGENT_NAME = /claude|codex|gemini|qwen|copilot|cursor|opencode|ai-inference/i;
const ESCAPED_LETTER = /\\(?:x|u00|U000000)[2-7]/;

/** False only if the file starts no agent, however YAML or a shell might spell its name. */
export const mayHoldAgent = memoize(
  ({ text }: AgentFile) =>
    AGENT_NAME.test(text) ||
    ESCAPED_LETTER.test(text) ||
    AGENT_NAME.test(text.replace(/\\\r?\n\s*|["'\\]/g, "")),
);
