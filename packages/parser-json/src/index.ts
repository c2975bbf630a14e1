import { createRequire } from "node:module";
import {
  checkValues,
  type Comment,
  LIMITS,
  defineParser,
  lazy,
  type Parsed,
  parseWith,
} from "@agent-permissions/document";
import type * as Library from "jsonc-eslint-parser";
import { toShape } from "./convert.js";
import { parseEmpty } from "./empty.js";

const require = createRequire(import.meta.url);
const library = lazy(() => require("jsonc-eslint-parser") as typeof Library);

function parse(source: string): Parsed {
  checkValues(source, /[,[{]/g, LIMITS.values);
  const ast = parseWith(source, (code) => library().parseJSON(code, { jsonSyntax: "JSONC" }));
  return {
    root: toShape(source, ast.body[0].expression),
    comments: () => ast.comments as Comment[],
    aliased: [],
    eslint: { ast, visitorKeys: library().VisitorKeys, services: { isJSON: true } },
  };
}

const parser = defineParser(
  { name: "@agent-permissions/parser-json", version: "0.1.0" },
  (source) => parseEmpty(source) ?? parse(source),
);

export const { meta, parseForESLint, parseDocument } = parser;
export default parser;
