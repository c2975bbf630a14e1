import type { RuleDefinition } from "../../engine/rule.js";
import noDangerousToolCombination from "./no-dangerous-tool-combination.js";
import noExfiltrationFlow from "./no-exfiltration-flow.js";
import noStaleIncludeTools from "./no-stale-include-tools.js";
import noToxicFlow from "./no-toxic-flow.js";
import requireFreshSnapshot from "./require-fresh-snapshot.js";

/** The gravest comes first, and so is the one to report a lockfile that cannot be read. */
export const LIVE_RULES: readonly RuleDefinition[] = [
  noToxicFlow,
  noExfiltrationFlow,
  noDangerousToolCombination,
  noStaleIncludeTools,
  requireFreshSnapshot,
];
