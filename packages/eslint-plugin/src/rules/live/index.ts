import type { RuleDefinition } from "../../engine/rule.js";
import noDangerousToolCombination from "./no-dangerous-tool-combination.js";
import noExfiltrationFlow from "./no-exfiltration-flow.js";
import noStaleIncludeTools from "./no-stale-include-tools.js";
import noToxicFlow from "./no-toxic-flow.js";
import requireFreshSnapshot from "./require-fresh-snapshot.js";

/**
 * The most serious rule comes first. It is also the one that reports a lockfile that cannot be
 * read.
 */
export const LIVE_RULES: readonly RuleDefinition[] = [
  noToxicFlow,
  noExfiltrationFlow,
  noDangerousToolCombination,
  noStaleIncludeTools,
  requireFreshSnapshot,
];
