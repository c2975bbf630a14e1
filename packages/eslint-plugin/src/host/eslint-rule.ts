import type { Edit, Range } from "@agent-permissions/document";
import type { TSESLint, TSESTree } from "@typescript-eslint/utils";
import type { EnabledRule } from "../engine/check.js";
import type { Level, RuleDefinition } from "../engine/rule.js";
import { ruleDocsUrl } from "../meta.js";
import { type Context, FileRun } from "./file-run.js";
import { noteOurRule } from "./processor.js";

type ESLintRule = TSESLint.RuleModule<
  string,
  readonly object[],
  { level: Level; recommended: boolean }
>;

/** Makes the ESLint rule that runs a definition's check, under any language or parser. */
export function toESLintRule(definition: RuleDefinition): ESLintRule {
  const { name, description, level, optIn, remedy, messages, options } = definition;
  return {
    meta: {
      type: "problem",
      docs: { description, level, recommended: !optIn, url: ruleDocsUrl(name) },
      languages: ["*"],
      ...(remedy === "autofix" && { fixable: "code" }),
      hasSuggestions: remedy !== "none",
      messages: {
        ...messages,
        suggestion: "{{description}}",
        unchecked: "This file was not checked for grants: {{cause}}",
        unaccepted: "No finding in this file counts as accepted, and none is fixed: {{cause}}",
      },
      schema: options
        ? [{ type: "object", properties: options.schema, additionalProperties: false }]
        : [],
      ...(options && { defaultOptions: [options.defaults] }),
    },
    create(context) {
      const run = FileRun.of(context);
      if (run.file.readers.length === 0) return {};
      const rule: EnabledRule = { definition, id: context.id, options: context.options[0] };
      noteOurRule(context.id);
      run.join(rule);
      return {
        // Each language has its own name for the root.
        [context.sourceCode.ast.type]: () => {
          report(context, run, rule);
        },
      };
    },
  };
}

function report(context: Context, run: FileRun, rule: EnabledRule): void {
  const fault = run.faultFor(rule);
  if (fault) {
    const { messageId, offset, cause } = fault;
    context.report({ loc: locationOf(context, [offset, offset]), messageId, data: { cause } });
  }
  for (const problem of run.problemsOf(rule)) {
    const { messageId, data, range, fix } = problem;
    const suggest = problem.suggestions().map(({ description, edit }) => ({
      messageId: "suggestion",
      data: { description },
      fix: fixer(edit),
    }));
    context.report({
      loc: locationOf(context, range),
      messageId,
      data,
      fix: fix ? fixer(fix) : null,
      suggest,
    });
  }
}

/** Languages count columns from different bases, and each knows its own. */
function locationOf({ sourceCode }: Context, [start, end]: Range): TSESTree.SourceLocation {
  return { start: sourceCode.getLocFromIndex(start), end: sourceCode.getLocFromIndex(end) };
}

function fixer({ range, text }: Edit): TSESLint.ReportFixFunction {
  return (edits) => edits.replaceTextRange(range, text);
}
