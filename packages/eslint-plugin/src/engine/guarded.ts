// Strips fixes from the findings of a file that must not be edited, and text from those of one that
// must not be quoted.
import { type AgentFile, digestOf, redact } from "@agent-permissions/core";
import type { Finding } from "./rule.js";

/** Any placeholder of a message may be filled from the file. Those not named here get an ellipsis. */
const WITHHELD = new Map([
  ["subject", "This entry"],
  ["caveat", ""],
  ["note", ""],
  [
    "advice",
    "Remove or narrow it yourself: the file holds credentials, so it is not shown or fixed.",
  ],
]);

export function guarded(findings: Finding[], file: AgentFile): Finding[] {
  if (findings.length === 0 || file.whyReadOnly === undefined) return findings;
  return findings.map((finding) => ({
    ...(file.holdsCredentials && !finding.isFault ? withheld(finding) : finding),
    fix: undefined,
    suggestions: undefined,
  }));
}

function withheld(finding: Finding): Finding {
  const names = Object.keys(finding.data ?? {});
  return {
    ...finding,
    data: Object.fromEntries(names.map((name) => [name, WITHHELD.get(name) ?? "…"])),
    content: digestOf(redact(finding.content)),
  };
}
