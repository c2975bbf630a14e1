import { readFileSync, statSync } from "node:fs";
import { AgentFile, causeOf, type Project } from "@agent-permissions/core";
import { checkFileBytes, ParseError } from "@agent-permissions/document";

/** The text of a file, with its byte order mark. Throws a `ParseError` if it is too big to read. */
export function readText(path: string): string {
  checkFileBytes(statSync(path).size);
  return readFileSync(path, "utf8");
}

export function readAgentFile(path: string, project: Project): AgentFile {
  return new AgentFile({ path, text: readText(path), project });
}

/** Why a file could not be read or parsed. Throws any other error again. */
export function whyUnread(error: unknown): string {
  return error instanceof ParseError ? error.message : causeOf(error);
}
