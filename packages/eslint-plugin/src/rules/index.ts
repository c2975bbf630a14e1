import type { RuleDefinition } from "../engine/rule.js";
import { GRANT_RULES } from "./grants/index.js";

export const RULES: readonly RuleDefinition[] = [...GRANT_RULES];
