// What `scan --fix` and `suggest --apply` have in common.
import type { AgentFile } from "@agent-permissions/core";
import { stripBom } from "@agent-permissions/document";
import type { FoundFile } from "./discover.js";
import { replaceFile } from "./write.js";

/**
 * The reason why a file must not be edited, as part of a sentence. It is undefined if the file may
 * be edited.
 */
export function whyNotEditable({ isOutside }: FoundFile, file: AgentFile): string | undefined {
  if (file.whyReadOnly) return file.whyReadOnly;
  if (isOutside) return "a link leads out of the scanned folder";
  return file.isMisdecoded ? "it is not valid UTF-8" : undefined;
}

/** Keeps the byte order mark. Gives false if the file no longer holds what was `written` in it. */
export function saveEdited({ realPath }: FoundFile, written: string, text: string): boolean {
  const bom = stripBom(written) === written ? "" : "\uFEFF";
  return replaceFile(realPath, bom + text, written);
}
