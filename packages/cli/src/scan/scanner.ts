import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { AcceptedFileError, AgentFile, causeOf, type Project } from "@agent-permissions/core";
import { ParseError, stripBom } from "@agent-permissions/document";
import type { FoundFile, Unreadable } from "../files/discover.js";
import { readText } from "../files/read.js";
import { writeAtomically } from "../files/write.js";
import { plain } from "../terminal.js";
import { check, type ScanConfig, unparsedResult } from "./check.js";
import { fix } from "./fix.js";
import { type FileResult, uncheckedResult } from "./result.js";

export interface Scanned {
  readonly result: FileResult;
  /** The file's text before and after its fixes, if it has any. */
  readonly change?: readonly [before: string, after: string];
  /** Why its fixes were not made. */
  readonly refusal?: string;
}

export type FixMode = "none" | "dry-run" | "write";

/** Reads, checks and fixes files. What goes wrong with one file does not stop the others. */
export class Scanner {
  readonly #project: Project;
  readonly #config: ScanConfig;
  readonly #mode: FixMode;
  readonly #failures = new Map<string, FileResult>();
  /** Fixed text, by real path. */
  readonly #unsaved = new Map<string, string>();

  constructor(project: Project, config: ScanConfig, mode: FixMode = "none") {
    this.#project = project;
    this.#config = config;
    this.#mode = mode;
  }

  /** One result for each path that could not be read, written or understood as an accepted file. */
  get failures(): FileResult[] {
    return [...this.#failures.values()];
  }

  noteUnreadable({ path, cause }: Unreadable): void {
    this.#fail(path, `Cannot be read: ${cause}.`);
  }

  scan(found: FoundFile): Scanned | undefined {
    const { path } = found;
    let written: string;
    try {
      written = this.#unsaved.get(found.realPath) ?? readText(path);
    } catch (error) {
      if (error instanceof ParseError) return { result: unparsedResult(path, error) };
      this.noteUnreadable({ path, cause: causeOf(error) });
      return undefined;
    }

    const file = new AgentFile({ path, text: written, project: this.#project });
    try {
      const result = check(file, this.#config);
      const isFixable = result.messages.some(({ problem }) => problem?.fix);
      return this.#mode !== "none" && isFixable
        ? this.#fix(found, written, file, result)
        : { result };
    } catch (error) {
      if (!(error instanceof AcceptedFileError)) {
        this.#fail(path, `Cannot be checked: ${plain(String(error))}`);
        return undefined;
      }
      this.#fail(error.path, `This file ${error.fault}`);
      // Any finding may be an accepted one, so all are shown and none is fixed.
      return { result: check(file, { ...this.#config, ignoresAccepted: true }) };
    }
  }

  /** Writes the fixes. As in ESLint this comes last, so that no result depends on the files' order. */
  save(): void {
    for (const [path, text] of this.#unsaved) {
      try {
        writeAtomically(path, text);
      } catch (error) {
        this.#fail(path, `Its fixes cannot be written: ${causeOf(error)}.`);
      }
    }
  }

  #fix(found: FoundFile, written: string, file: AgentFile, result: FileResult): Scanned {
    if (found.isOutside) return { result, refusal: "a link leads out of the scanned folder" };
    if (written.includes("\uFFFD") && !isUtf8(readFileSync(found.path))) {
      return { result, refusal: "it is not valid UTF-8" };
    }

    const { text, left } = fix(file, result, this.#config);
    if (this.#mode === "write") {
      this.#unsaved.set(found.realPath, stripBom(written) === written ? text : `\uFEFF${text}`);
    }
    return { result: left, change: [file.text, text] };
  }

  #fail(path: string, message: string): void {
    this.#failures.set(path, uncheckedResult(path, message));
  }
}
