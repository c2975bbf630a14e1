import { createRequire } from "node:module";
import {
  checkSize,
  checkValues,
  lazy,
  LIMITS,
  type Parsed,
  parseWith,
  shift,
} from "@agent-permissions/document";
import type * as Library from "yaml-eslint-parser";
import { Anchors } from "./anchors.js";
import { Converter, type Surroundings } from "./convert.js";

const require = createRequire(import.meta.url);
const library = lazy(() => require("yaml-eslint-parser") as typeof Library);

/** Each line, each flow entry and bracket, and each collection that opens on another's line. */
const VALUE_MARKS = /^[ \t]*[^\s#]|[,[]|(?<!\$\{?)\{|(?<=[-?] )[-?] /gm;

/** `what` names the text in the error. */
export function checkYamlLimits(yaml: string, what?: string): void {
  checkSize(yaml, LIMITS.yamlSize, what);
  checkValues(yaml, VALUE_MARKS, LIMITS.yamlValues);
}

/** Parses a YAML file, or a piece of YAML in a larger text. Only its first document has a shape. */
export function parseYaml(
  yaml: string,
  surroundings: Surroundings = { source: yaml, offset: 0, anchors: new Anchors(yaml) },
): Parsed {
  const eslint = parseWith(yaml, (code) => library().parseForESLint(code));
  const converter = new Converter(surroundings);
  // Later documents are converted too, to hold them to the depth limit.
  const [root] = eslint.ast.body.flatMap(({ content }) =>
    content ? converter.toShape(content) : [],
  );
  return {
    root,
    comments: () =>
      eslint.ast.comments.map(({ type, value, range }) => ({
        type,
        value,
        range: shift(range, surroundings.offset),
      })),
    get aliased() {
      return surroundings.anchors.aliased;
    },
    eslint,
  };
}
