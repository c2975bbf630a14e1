import { defineParser, type Parsed, type ParsedWithTree } from "@agent-permissions/document";
import { toProgram, VISITOR_KEYS } from "./ast.js";
import { findFrontMatter, FrontMatter } from "./front-matter.js";

function parse(source: string): Parsed {
  const frontMatter = new FrontMatter(source, findFrontMatter(source) ?? [0, 0]);
  return {
    root: frontMatter.root,
    aliased: frontMatter.aliased,
    comments: (word) => frontMatter.comments(word),
  };
}

function parseWithTree(source: string): ParsedWithTree {
  const parsed = parse(source);
  const ast = toProgram(source, parsed.root, parsed.comments(""));
  return { ...parsed, tree: { ast, visitorKeys: VISITOR_KEYS, services: { isSkill: true } } };
}

const parser = defineParser(
  { name: "@agent-permissions/parser-skill", version: "0.1.0" },
  { parse, parseWithTree },
);

export const { meta, parseForESLint, parseDocument } = parser;
export default parser;

export { readToolList, splitTools } from "./allowed-tools.js";
export type * from "./ast.js";
export { findFrontMatter } from "./front-matter.js";
