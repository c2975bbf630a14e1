import { createRequire } from "node:module";
import {
  checkSize,
  lazy,
  LIMITS,
  type Parsed,
  parseWith,
  shift,
} from "@agent-permissions/document";
import type * as Library from "yaml-eslint-parser";
import { type Anchor, Converter, type Surroundings } from "./convert.js";

const require = createRequire(import.meta.url);
const library = lazy(() => require("yaml-eslint-parser") as typeof Library);

export interface ParsedYaml extends Parsed {
  readonly anchors: ReadonlyMap<string, Anchor>;
}

/** Parses a YAML file, or a piece of YAML in a larger text. Only its first document has a shape. */
export function parseYaml(
  yaml: string,
  surroundings: Surroundings = { source: yaml, offset: 0 },
): ParsedYaml {
  checkSize(yaml, LIMITS.yamlSize);
  const eslint = parseWith(yaml, (code) => library().parseForESLint(code));
  const converter = new Converter(surroundings);
  // Later documents are converted too, to hold them to the depth limit.
  const [root] = eslint.ast.body.flatMap(({ content }) =>
    content ? converter.toShape(content) : [],
  );
  return {
    root,
    comments: eslint.ast.comments.map(({ type, value, range }) => ({
      type,
      value,
      range: shift(range, surroundings.offset),
    })),
    aliased: [...converter.aliased],
    anchors: converter.anchors,
    eslint,
  };
}
