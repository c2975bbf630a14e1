// `eslint-disable` comments, for where ESLint cannot see them and for planning fixes around them.
import { createRequire } from "node:module";
import type { AgentFile } from "@agent-permissions/core";
import { type Comment, lazy, LineIndex } from "@agent-permissions/document";
import type * as PluginKit from "@eslint/plugin-kit";

const require = createRequire(import.meta.url);
export const commentParser = lazy(
  () => new (require("@eslint/plugin-kit") as typeof PluginKit).ConfigCommentParser(),
);

export interface Directive {
  readonly comment: Comment;
  /** Such as `eslint-disable-next-line`. */
  readonly label: string;
  readonly value: string;
}

export function directivesOf(file: AgentFile): Directive[] {
  return file.commentsWith("eslint").flatMap((comment) => {
    // Most comments only speak of ESLint, and need not load its parser of directives.
    if (!/^\s*eslint\b/.test(comment.value)) return [];
    const directive = commentParser().parseDirective(comment.value);
    // A `//` comment can only speak for one line.
    if (!directive || (comment.type === "Line" && !directive.label.endsWith("-line"))) return [];
    return [{ comment, label: directive.label, value: directive.value }];
  });
}

/** Tells whether the file's comments turn a rule off at an offset. */
export function disabledByComments(file: AgentFile): (ruleId: string, offset: number) => boolean {
  const directives = directivesOf(file);
  if (directives.length === 0) return () => false;

  const lines = new LineIndex(file.text);
  const byLine = new Map<number, RuleList[]>();
  const switches: { offset: number; disables: boolean; names: RuleList }[] = [];
  for (const { comment, label, value } of directives) {
    const names = ruleList(value);
    const { start, end } = lines.location(comment.range);
    if (label === "eslint-disable" || label === "eslint-enable") {
      switches.push({ offset: comment.range[0], disables: label === "eslint-disable", names });
    } else if (label === "eslint-disable-line" || label === "eslint-disable-next-line") {
      const line = label === "eslint-disable-line" ? start.line : end.line + 1;
      byLine.set(line, [...(byLine.get(line) ?? []), names]);
    }
  }

  return (ruleId, offset) => {
    if (byLine.get(lines.position(offset).line)?.some((names) => names(ruleId))) return true;
    return (
      switches.findLast((each) => each.offset <= offset && each.names(ruleId))?.disables ?? false
    );
  };
}

type RuleList = (ruleId: string) => boolean;

/** A comment that names no rule is for all of them. */
function ruleList(value: string): RuleList {
  const ids = Object.keys(commentParser().parseListConfig(value));
  return (ruleId) => ids.length === 0 || ids.includes(ruleId);
}
