import {
  holdsSavedSecret,
  isRestriction,
  isStatement,
  redact,
  scopeText,
  type WrittenStatement,
} from "@agent-permissions/core";
import { isRemoval } from "@agent-permissions/document";
import { defineRule, type Finding } from "../../engine/rule.js";

export default defineRule({
  name: "no-secret-in-grant",
  description: "Disallow passwords and tokens inside permission entries",
  level: "medium",
  remedy: "autofix",
  messages: {
    secret:
      "{{subject}} stores a password or token where the agent, and anyone who gets the file, can read it. Take it out and replace the secret.",
  },
  concerns: (file) => file.written.length > 0,
  // An entry that a restriction cancels grants nothing, and still holds its secret.
  check: (file) => file.written.filter(isStatement).filter(savesSecret).map(findingFor),
});

function savesSecret({ form, subject, entry, scope }: WrittenStatement): boolean {
  // Masking a secret leaves an ellipsis in the subject, so a subject without one needs no search.
  if (form !== "entry" || !subject.includes("…")) return false;
  return holdsSavedSecret(entry?.value ?? scopeText(scope));
}

function findingFor(statement: WrittenStatement): Finding<"secret"> {
  const { range, subject, content, fix, suggestions, removal } = statement;
  // Removing a restriction would widen, and a fix that sets a key to ask would keep the secret.
  const deletion = removal ?? (fix && isRemoval(fix) ? fix : undefined);
  const remedies = isRestriction(statement) ? {} : deletion ? { fix: deletion } : { suggestions };
  return { messageId: "secret", range, content: redact(content), data: { subject }, ...remedies };
}
