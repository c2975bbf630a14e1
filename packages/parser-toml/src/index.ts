import { createRequire } from "node:module";
import {
  checkValues,
  checkWords,
  defineParser,
  lazy,
  LIMITS,
  type ParsedWithTree,
  parseWith,
} from "@agent-permissions/document";
import type * as Library from "toml-eslint-parser";
import { toShape } from "./convert.js";

const require = createRequire(import.meta.url);
const library = lazy(() => require("toml-eslint-parser") as typeof Library);

function parseWithTree(source: string): ParsedWithTree {
  checkValues(source, /[,=[#]|\.(?!\s)/g, LIMITS.values);
  checkWords(source);
  const tree = parseWith(source, (code) => library().parseForESLint(code));
  return {
    root: toShape(source, tree.ast),
    comments: () => tree.ast.comments,
    aliased: [],
    tree,
  };
}

const parser = defineParser(
  { name: "@agent-permissions/parser-toml", version: "0.1.0" },
  { parseWithTree, hasHashComments: true },
);

export const { meta, parseForESLint, parseDocument } = parser;
export default parser;
