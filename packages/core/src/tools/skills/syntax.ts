import type { Entry, Node } from "@agent-permissions/document";
import type { Grammar } from "../reading.js";

/** Where a tool keeps a skill's approvals, how it reads them, and how to write narrower ones. */
export interface ToolList {
  readonly key: string;
  readonly rank: number;
  readonly grammar: Grammar;
  readonly split: (list: Node) => readonly Entry[];
  /** The tool to name in the scoped entries that replace an unscoped one, if any can. */
  readonly scopedName: (unscoped: string) => string | undefined;
  /** What stands in the parentheses for a command. `usesColon` asks for `git log:*`, if there is a choice. */
  readonly commandPattern: (command: CommandStart, usesColon: boolean) => string;
  /** Whether the tool runs a command with no entry, because it only reads. */
  readonly isReadOnly?: ((command: string) => boolean) | undefined;
  /** Whether the tool asks for a command under any entry that does not spell it out. */
  readonly isUnchecked?: ((words: readonly string[]) => boolean) | undefined;
  /** Whether the tool asks before it writes to a path of the project, whatever an entry says. */
  readonly isProtected?: ((path: string) => boolean) | undefined;
  /** Whether a path in an entry may hold wildcards. */
  readonly takesGlobs: boolean;
  /** Whether the tool expands variables such as `${CLAUDE_SKILL_DIR}`. */
  readonly takesVariables: boolean;
}

export interface CommandStart {
  /** The variables that are set in front of it, as written. */
  readonly assignments: readonly string[];
  readonly words: readonly string[];
  /** No further arguments may follow. */
  readonly isExact: boolean;
}
