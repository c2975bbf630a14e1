import { createRequire } from "node:module";
import {
  checkSize,
  checkValues,
  type Comment,
  lazy,
  LIMITS,
  type Parsed,
  type ParsedWithTree,
  parseWith,
  shift,
  type Tree,
} from "@agent-permissions/document";
import type * as Library from "yaml-eslint-parser";
import { Anchors } from "./anchors.js";
import { Converter, type Surroundings } from "./convert.js";
import { fastParse } from "./fast-parse.js";
import { endsPlainly, toTree } from "./fast-tree.js";

const require = createRequire(import.meta.url);
const library = lazy(() => require("yaml-eslint-parser") as typeof Library);

/** Each line, each flow entry and bracket, and each collection that opens on another's line. */
const VALUE_MARKS = /^[ \t]*[^\s#]|[,[]|(?<!\$\{?)\{|(?<=[-?] )[-?] /gm;

/** Gives `yaml` back, or throws an error in which `what` names it. */
export function withinYamlLimits(yaml: string, what?: string): string {
  checkSize(yaml, LIMITS.yamlSize, what);
  checkValues(yaml, VALUE_MARKS, LIMITS.yamlValues);
  return yaml;
}

function alone(yaml: string): Surroundings {
  return { source: yaml, offset: 0, anchors: new Anchors(yaml) };
}

/** Only the first document of a file has a shape. */
export function parseYaml(yaml: string): Parsed {
  return parsePiece(yaml, alone(yaml)) ?? parseInFull(yaml);
}

export function parseYamlWithTree(yaml: string): ParsedWithTree {
  const content = fastParse(yaml);
  if (typeof content === "string" || !content || !endsPlainly(yaml, content))
    return parseInFull(yaml);
  const root = new Converter(alone(yaml)).toShape(content);
  const tree = toTree(yaml, content);
  return { root, comments: () => commentsOf(tree, 0), aliased: [], tree };
}

/**
 * Parses a piece of YAML in a larger text. For one that is not valid it gives nothing, or throws a
 * `ParseError`. It is a little stricter than for a file, where the full parser has the last word.
 */
export function parsePiece(
  yaml: string,
  surroundings: Surroundings,
  { allowsRepeats = false } = {},
): Parsed | undefined {
  const content = fastParse(yaml, allowsRepeats);
  if (content === "rejected") return undefined;
  if (content === "unusual" || content === null) return parseInFull(yaml, surroundings);
  const all = lazy(() => commentsOf(toTree(yaml, content), surroundings.offset));
  return {
    root: new Converter(surroundings).toShape(content),
    comments: (word) => (mayComment(yaml, word) ? all() : []),
    aliased: [],
  };
}

function mayComment(yaml: string, word: string): boolean {
  return (
    yaml.includes(word) &&
    yaml.split("\n").some((line) => /(?:^|\s)#/.test(line) && line.includes(word))
  );
}

function commentsOf({ ast }: Tree, offset: number): Comment[] {
  return (ast.comments as readonly Comment[]).map(({ type, value, range }) => ({
    type,
    value,
    range: shift(range, offset),
  }));
}

function parseInFull(yaml: string, surroundings: Surroundings = alone(yaml)): ParsedWithTree {
  const tree = parseWith(yaml, (code) => library().parseForESLint(code));
  const converter = new Converter(surroundings);
  // Later documents are converted too, to hold them to the depth limit.
  const [root] = tree.ast.body.flatMap(({ content }) =>
    content ? converter.toShape(content) : [],
  );
  return {
    root,
    comments: () => commentsOf(tree, surroundings.offset),
    aliased: surroundings.anchors.aliased,
    tree,
  };
}
