import {
  applyEdits,
  type Change,
  editsOf,
  type Node,
  type Parser,
} from "@agent-permissions/document";
import { Linter, type Rule } from "eslint";

/** Lints with a parser alone and one rule that reports every node that `selector` matches. */
export function reportedBy(parser: Parser, selector: string, text: string) {
  const rule: Rule.RuleModule = {
    create: (context) => ({
      [selector]: (node: Rule.Node) =>
        context.report({ node, message: context.sourceCode.getText(node) }),
    }),
  };
  const config: Linter.Config = {
    plugins: { test: { rules: { rule } } },
    languageOptions: { parser },
    rules: { "test/rule": "error" },
  };
  return new Linter()
    .verify(text, config)
    .map(({ line, column, message }) => `${line}:${column} ${message}`);
}

/** The text after the change that `change` makes to its root. */
export function edited(parser: Parser, text: string, change: (root: Node) => Change | undefined) {
  return applyEdits(text, editsOf(change(parser.parseDocument(text).root as Node) ?? []));
}
