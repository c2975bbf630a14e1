import { fileURLToPath } from "node:url";
import { ruleDocsUrl } from "@agent-permissions/eslint-plugin/engine";

/** The path of a page of the installed manual, or of its folder. */
export function manualPath(page = ""): string {
  return fileURLToPath(new URL(`../${page}`, ruleDocsUrl("any-rule")));
}
