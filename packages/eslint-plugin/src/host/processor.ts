// Keeps the user's JavaScript rules from reporting on, or rewriting, the files that our parsers read.
import type { Linter } from "eslint";
import { META } from "../meta.js";

/** Plugins whose rules are written for the trees that our parsers return. */
const FORMAT_PLUGINS = /^(?:jsonc|yml|yaml|toml)\//;

// Learnt as the rules run, since the plugin may be registered under any name.
const ourRuleIds = new Set<string>();
// Linting is synchronous from `preprocess` to `postprocess`, so one record serves every file.
let ourParserRan = false;
let proseLines: readonly number[] = [];

export function noteOurRule(id: string): void {
  ourRuleIds.add(id);
}

export function noteOurParser(): void {
  ourParserRan = true;
}

export function noteProse(lines: readonly number[]): void {
  proseLines = lines;
}

export const processor: Linter.Processor = {
  meta: { name: `${META.name}/guest`, version: META.version },
  supportsAutofix: true,
  preprocess(text) {
    ourParserRan = false;
    proseLines = [];
    // A plain string is linted as the same file, under the same config.
    return [text];
  },
  postprocess([messages = []]) {
    if (!ourParserRan) return messages;
    return messages.filter(({ ruleId, line }) =>
      ruleId ? ourRuleIds.has(ruleId) || FORMAT_PLUGINS.test(ruleId) : !proseLines.includes(line),
    );
  },
};
