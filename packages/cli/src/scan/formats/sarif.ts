import { pathToFileURL } from "node:url";
import { digestOf, relativePath, toJson } from "@agent-permissions/core";
import { type Level, META, RULES } from "@agent-permissions/eslint-plugin/engine";
import type { Formatter, Message } from "../result.js";
import { RULE_PREFIX } from "../rule-config.js";

/** GitHub ranks a security alert by this number. */
const SECURITY_SEVERITY: Record<Level, string> = { high: "8.0", medium: "5.0", low: "2.0" };

const UNCHECKED = {
  name: "unchecked",
  description: "A file or a comment could not be read, so it may hide a grant",
  level: "medium",
} as const;

const DESCRIBED = [...RULES, UNCHECKED];

export default function sarif(cwd: string): Formatter {
  const results: object[] = [];
  return {
    add({ path, messages }) {
      const uri = relativePath(cwd, path).split("/").map(encodeURIComponent).join("/");
      const seen = new Map<string, number>();
      for (const message of messages) {
        const { name } = message.problem?.rule.definition ?? UNCHECKED;
        // No line is in it, so that an alert follows a grant that moves.
        const digest = digestOf([uri, name, message.problem?.content].join("\0"));
        const occurrence = (seen.get(digest) ?? 0) + 1;
        seen.set(digest, occurrence);
        results.push(resultOf(message, name, uri, `${digest}:${occurrence}`));
      }
    },
    finish() {
      const driver = {
        name: META.namespace,
        version: META.version,
        rules: DESCRIBED.map(descriptorOf),
      };
      const originalUriBaseIds = { SRCROOT: { uri: pathToFileURL(`${cwd}/`).href } };
      return toJson({
        $schema: "https://json.schemastore.org/sarif-2.1.0.json",
        version: "2.1.0",
        runs: [{ tool: { driver }, originalUriBaseIds, columnKind: "utf16CodeUnits", results }],
      });
    },
  };
}

function descriptorOf({ name, description, level }: (typeof DESCRIBED)[number]): object {
  return {
    id: RULE_PREFIX + name,
    name,
    shortDescription: { text: description },
    fullDescription: { text: `${description}.` },
    help: { text: `${description}.` },
    properties: { tags: ["security"], "security-severity": SECURITY_SEVERITY[level] },
  };
}

function resultOf(found: Message, rule: string, uri: string, fingerprint: string): object {
  const { severity, message, line, column, endLine, endColumn } = found;
  const region = { startLine: line, startColumn: column, endLine, endColumn };
  return {
    ruleId: RULE_PREFIX + rule,
    ruleIndex: DESCRIBED.findIndex(({ name }) => name === rule),
    level: severity === 2 ? "error" : "warning",
    // In SARIF's plain text, brackets make a link and braces a placeholder.
    message: { text: message.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&") },
    locations: [{ physicalLocation: { artifactLocation: { uri, uriBaseId: "SRCROOT" }, region } }],
    partialFingerprints: { "grant/v1": fingerprint },
  };
}
