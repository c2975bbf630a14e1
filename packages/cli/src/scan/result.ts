import type { Problem } from "@agent-permissions/eslint-plugin/engine";

/** Lines and columns count from 1, as in ESLint's messages. */
export interface Message {
  /** Null for a file that could not be checked. */
  readonly ruleId: string | null;
  readonly severity: 1 | 2;
  /** Safe to print. */
  readonly message: string;
  readonly line: number;
  readonly column: number;
  readonly endLine?: number;
  readonly endColumn?: number;
  readonly problem?: Problem;
}

export interface FileResult {
  readonly path: string;
  /** What the messages are about, with no byte order mark. */
  readonly text: string;
  readonly messages: readonly Message[];
  /** Findings that the file's own comments hide. */
  readonly disabled: readonly Message[];
  readonly accepted: readonly Problem[];
}

/** Takes each result as it comes, so that no parsed file has to be kept. */
export interface Formatter {
  add(result: FileResult): void;
  /** `note` is told of anything that the output leaves out. */
  finish(note: (sentence: string) => void): string;
  /** Whether its lines are meant for GitHub's runner to act on. */
  readonly writesRunnerCommands?: true;
}

export interface Format {
  readonly default: (cwd: string) => Formatter;
}

export function isFatal({ ruleId }: Message): boolean {
  return ruleId === null;
}

/** Whether it says that something was not checked. */
export function isFault({ problem }: Message): boolean {
  return problem?.isFault ?? true;
}

/** The entry that a message is about. It is empty unless the message shows it, so it is safe to print. */
export function subjectOf({ message, problem }: Message): string {
  const subject = problem?.data.subject ?? "";
  return message.includes(subject) ? subject : "";
}

export function uncheckedResult(path: string, message: string, line = 1, column = 1): FileResult {
  const messages = [{ ruleId: null, severity: 2, message, line, column } as const];
  return { path, text: "", messages, disabled: [], accepted: [] };
}
