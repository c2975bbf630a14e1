// Keeps the user's JavaScript rules from reporting on, or rewriting, the files that our parsers read.
import type { Linter } from "eslint";
import { META } from "../meta.js";
import { type DeferredFix, withDeferredFixes } from "./deferred-fixes.js";
import { isJavaScriptRule } from "./javascript-rules.js";

// Linting is synchronous from `preprocess` to `postprocess`, so one record serves every file.
let ourParserRan = false;
let proseLines: readonly number[] = [];
let deferredFixes: DeferredFix[] | undefined;

export function noteOurParser(): void {
  ourParserRan = true;
}

export function noteProse(lines: readonly number[]): void {
  proseLines = lines;
}

/** The list that takes the file's deferred fixes, unless another processor or parser has the file. */
export function deferralList(): DeferredFix[] | undefined {
  return ourParserRan ? deferredFixes : undefined;
}

export const processor: Linter.Processor = {
  meta: { name: `${META.name}/guest`, version: META.version },
  supportsAutofix: true,
  preprocess(text) {
    ourParserRan = false;
    proseLines = [];
    deferredFixes = [];
    // A plain string is linted as the same file, under the same config.
    return [text];
  },
  postprocess([messages = []]) {
    const fixes = deferredFixes ?? [];
    deferredFixes = undefined;
    if (!ourParserRan) return messages;
    const kept = messages
      .filter(({ ruleId, line }) =>
        ruleId ? !isJavaScriptRule(ruleId) : !proseLines.includes(line),
      )
      .map((message) => (addsHeader(message) ? { ...message, fix: undefined } : message));
    return withDeferredFixes(kept, fixes);
  },
};

/** A tool drops a file, with its denies, if a comment stands before its JSON or its front matter. */
function addsHeader({ fix }: Linter.LintMessage): boolean {
  return fix?.range[0] === 0 && /^\s*\/[/*]/.test(fix.text);
}
