import { relativePath, toJson } from "@agent-permissions/core";
import { RULE_PREFIX } from "@agent-permissions/eslint-plugin/engine";
import { type Message, subjectOf } from "../scan/result.js";
import { fitted, paint, plain, shownPath } from "../terminal.js";
import type { Offer } from "./offers.js";

function ruleOf({ ruleId }: Message): string {
  return ruleId?.slice(RULE_PREFIX.length) ?? "";
}

export function pretty(offers: readonly Offer[], cwd: string): string {
  return offers
    .map(({ id, file, description, findings }) => {
      const [{ line, column }] = findings;
      const place = paint("bold", `${shownPath(cwd, file.path)}:${line}:${column}`);
      const rules = paint("dim", [...new Set(findings.map(ruleOf))].join(", "));
      // A description such as "Remove the entry" does not say which entry it means.
      const subject = findings.length === 1 ? subjectOf(findings[0]) : "";
      const text = `${subject && `For ${subject}: `}${plain(description)}`;
      return [`${paint("cyan", id)} ${place} ${rules}`, ...fitted(text, "  "), ""].join("\n");
    })
    .join("\n");
}

/** It leaves the edits out, since one may repeat a credential that stands in the file. */
export function json(offers: readonly Offer[], cwd: string): string {
  const suggestions = offers.map(({ id, file, description, findings }) => ({
    id,
    file: relativePath(cwd, file.path),
    description: plain(description),
    findings: findings.map((finding) => {
      const { line, column, message } = finding;
      return { rule: ruleOf(finding), line, column, message };
    }),
  }));
  return toJson({ version: 1, suggestions });
}
