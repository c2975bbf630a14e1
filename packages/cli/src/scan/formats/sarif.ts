import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { relativePath, toJson } from "@agent-permissions/core";
import { type Level, META, RULE_PREFIX, RULES } from "@agent-permissions/eslint-plugin/engine";
import type { Formatter, Message } from "../result.js";
import { fingerprinter } from "./fingerprints.js";
import { gravestFirst, gravityOf, type Ranked } from "./gravity.js";
import { ruleHelp } from "./rule-help.js";

/** GitHub ranks a security alert by this number. */
const SECURITY_SEVERITY: Record<Level, string> = { high: "8.0", medium: "5.0", low: "2.0" };

const UNCHECKED = {
  name: "unchecked",
  description: "A file or a comment could not be read, so it may hide a grant",
  help: "What cannot be read cannot be checked, and an agent's tool may drop the whole file with its denies. Correct the cause that the alert names, such as a missing comma.",
  level: "medium",
} as const;

const DESCRIBED = [...RULES, UNCHECKED];

/** GitHub rejects a whole log that has more results in a run, or more bytes once it is gzipped. */
const MAX_RESULTS = 25_000;
const MAX_GZIPPED_BYTES = 10_000_000;

export default function sarif(cwd: string): Formatter {
  const found: Ranked<object>[] = [];
  return {
    add({ path, messages }) {
      const uri = relativePath(cwd, path).split("/").map(encodeURIComponent).join("/");
      const fingerprintOf = fingerprinter(uri);
      for (const message of messages) {
        found.push({
          gravity: gravityOf(message),
          item: resultOf(message, uri, fingerprintOf(message)),
        });
      }
    },
    finish(note) {
      const results = gravestFirst(found);
      for (let kept = MAX_RESULTS; ; kept = Math.floor(kept * 0.8)) {
        const omission =
          results.length > kept
            ? `The SARIF log leaves out the ${results.length - kept} least serious of ${results.length} findings, to stay within GitHub's limits.`
            : undefined;
        const log = logOf(results.slice(0, kept), cwd, omission);
        if (isTooLarge(log)) continue;
        if (omission) note(omission);
        return log;
      }
    },
  };
}

function isTooLarge(log: string): boolean {
  return Buffer.byteLength(log) > MAX_GZIPPED_BYTES && gzipSync(log).length > MAX_GZIPPED_BYTES;
}

function logOf(results: readonly object[], cwd: string, omission: string | undefined): string {
  const toolExecutionNotifications = [{ level: "warning", message: { text: omission } }];
  const run = {
    tool: {
      driver: { name: META.namespace, version: META.version, rules: DESCRIBED.map(descriptorOf) },
    },
    ...(omission && { invocations: [{ executionSuccessful: true, toolExecutionNotifications }] }),
    originalUriBaseIds: { SRCROOT: { uri: pathToFileURL(`${cwd}/`).href } },
    columnKind: "utf16CodeUnits",
    results,
  };
  return toJson({
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [run],
  });
}

function descriptorOf({ name, description, level }: (typeof DESCRIBED)[number]): object {
  return {
    id: RULE_PREFIX + name,
    name,
    shortDescription: { text: description },
    fullDescription: { text: `${description}.` },
    help: name === UNCHECKED.name ? { text: UNCHECKED.help } : ruleHelp(name),
    properties: { tags: ["security"], "security-severity": SECURITY_SEVERITY[level] },
  };
}

function resultOf(found: Message, uri: string, fingerprint: string): object {
  const { name: rule } = found.problem?.rule.definition ?? UNCHECKED;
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
