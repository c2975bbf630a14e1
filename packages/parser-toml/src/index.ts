import { createRequire } from "node:module";
import {
  checkValues,
  defineParser,
  lazy,
  LIMITS,
  type Parsed,
  parseWith,
} from "@agent-permissions/document";
import type * as Library from "toml-eslint-parser";
import { toShape } from "./convert.js";

const require = createRequire(import.meta.url);
const library = lazy(() => require("toml-eslint-parser") as typeof Library);

function parse(source: string): Parsed {
  checkValues(source, /[,=[]|\.(?!\s)/g, LIMITS.values);
  const eslint = parseWith(source, (code) => library().parseForESLint(code));
  return {
    root: toShape(source, eslint.ast),
    comments: () => eslint.ast.comments,
    aliased: [],
    eslint,
  };
}

const parser = defineParser({ name: "@agent-permissions/parser-toml", version: "0.1.0" }, parse, {
  hashComments: true,
});

export const { meta, parseForESLint, parseDocument } = parser;
export default parser;
