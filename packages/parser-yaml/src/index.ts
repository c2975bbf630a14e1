import { defineParser } from "@agent-permissions/document";
import { parseYaml, parseYamlWithTree, withinYamlLimits } from "./parse.js";

const parser = defineParser(
  { name: "@agent-permissions/parser-yaml", version: "0.1.0" },
  {
    parseWithTree: (source) => parseYamlWithTree(withinYamlLimits(source)),
    parse: (source) => parseYaml(withinYamlLimits(source)),
    hasHashComments: true,
  },
);

export const { meta, parseForESLint, parseDocument } = parser;
export default parser;

// For parsers of formats that embed YAML.
export { Anchors } from "./anchors.js";
export { omitted } from "./convert.js";
export { blockLayout, FLOW_LAYOUT } from "./layouts.js";
export { parsePiece, withinYamlLimits } from "./parse.js";
export { DOUBLE_QUOTED, PLAIN, PLAIN_IN_FLOW, SINGLE_QUOTED } from "./scalars.js";
export { isPlain } from "./write.js";
