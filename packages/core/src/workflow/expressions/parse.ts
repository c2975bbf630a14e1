// GitHub's own parser, with its tree turned into plain data. Names are in lower case.
import * as ast from "@actions/expressions/ast";
import { Lexer, type Token, TokenType } from "@actions/expressions/lexer";
import { Parser } from "@actions/expressions/parser";
import type { Range, Scalar } from "@agent-permissions/document";
import { RecentResults } from "../../common/memo.js";

export type Expression =
  /** `range` lies inside the quotes of a string. */
  | { readonly type: "literal"; readonly value: Scalar; readonly range?: Range | undefined }
  /** `*` stands for a filter or a computed key. */
  | { readonly type: "reference"; readonly path: readonly string[] }
  | { readonly type: "member"; readonly object: Expression }
  /** A function, or an operator under its symbol. */
  | { readonly type: "call"; readonly name: string; readonly args: readonly Expression[] }
  | { readonly type: "invalid" };

export const STATUS_FUNCTIONS = ["always", "success", "failure", "cancelled"];

const FUNCTIONS = [...STATUS_FUNCTIONS, "hashFiles"].map((name) => ({
  name,
  minArgs: 0,
  maxArgs: 255,
}));
const CONTEXTS = "github env vars job jobs steps runner secrets strategy matrix needs inputs";
const INVALID: Expression = { type: "invalid" };
const MAX_DEPTH = 30;
const recentExpressions = new RecentResults<Expression>(5000);

/** Parses the text between the braces. */
export function parseExpression(source: string): Expression {
  return recentExpressions.get(source, parse);
}

function parse(source: string): Expression {
  const name = source.trim();
  // Most expressions are one dotted name.
  if (/^[a-z]+(?:\.[a-z_][\w-]*)+$/i.test(name)) {
    return { type: "reference", path: name.toLowerCase().split(".") };
  }
  try {
    const { tokens } = new Lexer(source).lex();
    const tree = new Parser(tokens, CONTEXTS.split(" "), FUNCTIONS).parse() as ast.Expr | undefined;
    return tree ? convert(tree, stringRanges(source, tokens), 0) : INVALID;
  } catch {
    return INVALID;
  }
}

function stringRanges(source: string, tokens: readonly Token[]): Map<Token | undefined, Range> {
  const strings = tokens.filter(({ type }) => type === TokenType.STRING);
  return new Map(
    [...source.matchAll(/(?:'[^']*')+/g)].map(({ 0: text, index }, position) => [
      strings[position],
      [index + 1, index + text.length - 1],
    ]),
  );
}

function convert(node: ast.Expr, ranges: Map<Token | undefined, Range>, depth: number): Expression {
  const below = (child: ast.Expr): Expression => convert(child, ranges, depth + 1);
  const call = ({ lexeme }: Token, args: readonly ast.Expr[]): Expression => ({
    type: "call",
    name: lexeme.toLowerCase(),
    args: args.map(below),
  });
  if (depth > MAX_DEPTH) return INVALID;
  if (node instanceof ast.Grouping) return convert(node.group, ranges, depth);
  if (node instanceof ast.Unary) return call(node.operator, [node.expr]);
  if (node instanceof ast.Binary) return call(node.operator, [node.left, node.right]);
  if (node instanceof ast.Logical) return call(node.operator, node.args);
  if (node instanceof ast.FunctionCall) return call(node.functionName, node.args);
  if (node instanceof ast.ContextAccess) {
    return { type: "reference", path: [node.name.lexeme.toLowerCase()] };
  }
  if (node instanceof ast.Literal) {
    const value = "value" in node.literal ? node.literal.value : null;
    return { type: "literal", value, range: ranges.get(node.token) };
  }
  if (!(node instanceof ast.IndexAccess)) return INVALID;
  const object = below(node.expr);
  if (object.type !== "reference") return { type: "member", object };
  const key = node.index instanceof ast.Literal ? node.index.literal.coerceString() : "*";
  return { type: "reference", path: [...object.path, key.toLowerCase()] };
}

/** The literals and references whose text can end up in an expression's result. */
export function operandsOf(expression: Expression): Expression[] {
  if (expression.type === "member") return operandsOf(expression.object);
  return expression.type === "call" ? passedOn(expression).flatMap(operandsOf) : [expression];
}

function passedOn({ name, args }: Expression & { type: "call" }): readonly Expression[] {
  if (name === "&&") return args.slice(-1);
  if (name === "case") return args.filter((_, index) => index % 2 || index === args.length - 1);
  return ["||", "format", "join", "tojson", "fromjson"].includes(name) ? args : [];
}
