import { format, resolveConfig } from "prettier";

/** @type {import("eslint-doc-generator").GenerateOptions} */
export default {
  pathRuleList: "docs/rules.md",
  ruleDocTitleFormat: "prefix-name",
  ruleDocSectionInclude: ["Risk", "Examples", "Fix", "When not to use it"],
  // The others hold every rule, no rule, or the rules of `recommended`.
  ignoreConfig: ["base", "strict", "all", "skills", "settings", "mcp", "workflows"],
  configEmoji: [["minimal", "🔒"]],
  postprocess: async (content, path) =>
    format(content, { ...(await resolveConfig(path)), filepath: path }),
};
