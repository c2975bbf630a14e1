import { AcceptedFileError, AgentFile, causeOf, type Project } from "@agent-permissions/core";
import { ParseError } from "@agent-permissions/document";
import type { ConfiguredFile } from "../config.js";
import type { Unreadable } from "../files/discover.js";
import { saveEdited, whyNotEditable } from "../files/edit.js";
import { readText } from "../files/read.js";
import { plain } from "../terminal.js";
import { check, type Distrust, unparsedResult } from "./check.js";
import { fix, type Fixes } from "./fix.js";
import { type FileResult, uncheckedResult } from "./result.js";

export interface Scanned {
  readonly result: FileResult;
  /** The file's text before and after its fixes, if it has any. */
  readonly change?: readonly [before: string, after: string];
  readonly fixes?: Fixes;
  /** Why its fixes were not made. */
  readonly refusal?: string;
}

export type FixMode = "none" | "dry-run" | "write";

const MAX_RETRIES = 3;

/** Reads, checks and fixes files. What goes wrong with one file does not stop the others. */
export class Scanner {
  readonly #project: Project;
  readonly #distrust: Distrust;
  readonly #mode: FixMode;
  readonly #failures = new Map<string, FileResult>();

  constructor(project: Project, distrust: Distrust, mode: FixMode = "none") {
    this.#project = project;
    this.#distrust = distrust;
    this.#mode = mode;
  }

  /** One result for each path that could not be read, written or understood as an accepted file. */
  get failures(): FileResult[] {
    return [...this.#failures.values()];
  }

  noteUnreadable({ path, cause }: Unreadable): void {
    this.#fail(path, `Cannot be read: ${cause}.`);
  }

  /** A file that is edited while it is being fixed is read again, at most `retries` times. */
  scan(found: ConfiguredFile, retries = MAX_RETRIES): Scanned | undefined {
    const { path } = found;
    const config = { ...found.config, ...this.#distrust };
    let written: string;
    try {
      written = readText(path);
    } catch (error) {
      if (error instanceof ParseError) return { result: unparsedResult(path, error) };
      this.noteUnreadable({ path, cause: causeOf(error) });
      return undefined;
    }

    const file = new AgentFile({
      path,
      text: written,
      project: this.#project,
      settings: config.settings,
    });
    try {
      const result = check(file, config);
      const refusal = this.#mode !== "none" && result.messages.length > 0 && file.whyReadOnly;
      if (refusal) return { result, refusal };
      const isFixable = result.messages.some(({ problem }) => problem?.isFixable);
      if (this.#mode === "none" || !isFixable) return { result };
      const fixed = this.#fix(found, written, file, result);
      if (fixed) return fixed;
      return retries > 0
        ? this.scan(found, retries - 1)
        : { result, refusal: "another program keeps changing it" };
    } catch (error) {
      if (!(error instanceof AcceptedFileError)) {
        this.#fail(path, `Cannot be checked: ${plain(String(error))}`);
        return undefined;
      }
      this.#fail(error.path, `This file ${error.fault}`);
      // Any finding may be an accepted one, so all are shown and none is fixed.
      return { result: check(file, { ...config, ignoresAccepted: true }) };
    }
  }

  /** Gives nothing if the file no longer holds the text that was `written` in it. */
  #fix(
    found: ConfiguredFile,
    written: string,
    file: AgentFile,
    result: FileResult,
  ): Scanned | undefined {
    const refusal = whyNotEditable(found, file);
    if (refusal) return { result, refusal };

    const { text, left, fixes } = fix(file, result, { ...found.config, ...this.#distrust });
    const fixed: Scanned = { result: left, change: [file.text, text], fixes };
    if (this.#mode !== "write") return fixed;
    try {
      if (!saveEdited(found, written, text)) return undefined;
    } catch (error) {
      this.#fail(found.path, `Its fixes cannot be written: ${causeOf(error)}.`);
      return { result, refusal: "it cannot be written" };
    }
    // As in ESLint, other files still see this file's old text, so the order of the files does not
    // matter.
    for (const path of [found.path, found.realPath]) this.#project.pin(path, written);
    return fixed;
  }

  #fail(path: string, message: string): void {
    this.#failures.set(path, uncheckedResult(path, message));
  }
}
