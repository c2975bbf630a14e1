import type { Edit, Range } from "@agent-permissions/document";
import type { TSESLint, TSESTree } from "@typescript-eslint/utils";
import type { Level, RuleDefinition } from "../engine/rule.js";
import { ruleDocsUrl } from "../meta.js";
import { type Context, FileRun } from "./file-run.js";
import { deferralList } from "./processor.js";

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
      const isFirst = run.join({
        definition,
        id: context.id,
        options: context.options[0],
        context,
      });
      // One listener reports for all the rules. Each language has its own name for the root.
      return isFirst
        ? {
            [context.sourceCode.ast.type]: () => {
              report(context, run);
            },
          }
        : {};
    },
  };
}

function report(first: Context, run: FileRun): void {
  const { fault, problems } = run.check();
  if (fault) {
    const { messageId, offset, cause } = fault;
    first.report({ loc: locationOf(first, [offset, offset]), messageId, data: { cause } });
  }
  const deferred = run.file.isOfKind("skills") ? deferralList() : undefined;
  for (const { rule, messageId, data, range, isFixable, fix, suggestions } of problems) {
    const loc = locationOf(first, range);
    const { line, column } = loc.start;
    if (isFixable) deferred?.push({ ruleId: rule.id, line, column: column + 1, plan: fix });
    const edit = deferred ? undefined : fix();
    const suggest = suggestions().map((suggestion) => ({
      messageId: "suggestion",
      data: { description: suggestion.description },
      fix: fixer(suggestion.edit),
    }));
    rule.context.report({ loc, messageId, data, fix: edit ? fixer(edit) : null, suggest });
  }
}

/** Languages count columns from different bases, and each knows its own. */
function locationOf({ sourceCode }: Context, [start, end]: Range): TSESTree.SourceLocation {
  return { start: sourceCode.getLocFromIndex(start), end: sourceCode.getLocFromIndex(end) };
}

function fixer({ range, text }: Edit): TSESLint.ReportFixFunction {
  return (edits) => edits.replaceTextRange(range, text);
}
