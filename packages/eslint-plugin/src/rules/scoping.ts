// The fix that the rules on an unscoped shell and on unscoped writes share.
import type { WrittenStatement } from "@agent-permissions/core";
import type { Finding, OptionSchema } from "../engine/rule.js";

export interface FixOption {
  readonly fix: "derive" | "remove";
}

export const FIX_SCHEMA: OptionSchema = {
  type: "string",
  enum: ["derive", "remove"],
  description: "Whether the autofix scopes a skill's entry to what the skill needs, or removes it.",
};

interface Scoping extends FixOption {
  /** What the scoped entries approve, such as "the commands that this file runs". */
  readonly kept: string;
  readonly mayNameProject?: boolean;
}

/**
 * In a skill, the fix writes narrower entries. With `fix: "remove"`, they are offered as a
 * suggestion.
 */
export function scopingOf(
  { derive, fix: removal, advice: usual = "Approve only what it needs." }: WrittenStatement,
  { fix, kept, mayNameProject = false }: Scoping,
): Partial<Omit<Finding, "messageId">> {
  if (!derive || !removal) return {};
  if (fix === "derive") {
    const advice = `${usual.replace(/\.$/, "")}; the fix keeps ${kept}, and the rest will prompt.`;
    return { betterFix: () => derive(mayNameProject), data: { advice } };
  }
  return {
    suggestions() {
      const change = derive(mayNameProject);
      return change ? [{ description: `Approve only ${kept}.`, change }] : [];
    },
  };
}
