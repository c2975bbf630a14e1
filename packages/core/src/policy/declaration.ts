// The entries and settings that a reader finds in a file, each with its position and its fix.
import type { Change, Entry, Node, Range, Text } from "@agent-permissions/document";
import type { Statement } from "./statement.js";

/** A place in a file that a finding can point at. */
export interface Source {
  readonly range: Range;
  /** Names what is written there, quoted and safe to print. */
  readonly subject: string;
  /** Identifies it in the accepted-findings file. It holds no position, so moving it keeps it accepted. */
  readonly content: string;
}

export interface Suggestion {
  readonly description: string;
  readonly change: Change;
}

export interface Remedies {
  /**
   * The autofix. It must never widen access, even through the tool's defaults. An edit that guesses
   * at the author's intent belongs in `suggestions`.
   */
  readonly fix?: Change | undefined;
  /** Called only when someone will see the result. */
  readonly suggestions?: (() => readonly Suggestion[]) | undefined;
}

export interface Written extends Source, Remedies {
  /** A sentence on what to write instead, in the tool's own syntax. */
  readonly advice?: string | undefined;
  /** A note for the message on what the tool really does, such as "newer versions ignore it". */
  readonly caveat?: string | undefined;
  /**
   * Replaces a skill's wide entry with entries for the commands that the file runs, or for the
   * paths that it writes. It reads the whole file, so it is called only when a fix is wanted.
   */
  readonly derive?: ((mayNameProject: boolean) => Change | undefined) | undefined;
}

export interface WrittenStatement extends Omit<Statement, keyof Written>, Written {
  /** The entry of a list that it is read from, if any. */
  readonly entry?: Entry | undefined;
  /** For writes: the files that hold this tool's own permission settings. */
  readonly guardrails?: readonly string[] | undefined;
  /** For commands: the programs for which this tool asks by default. */
  readonly deniedByDefault?: readonly string[] | undefined;
  /**
   * For commands: an unintended command line that the entry also approves, because the tool matches
   * it against whole lines.
   */
  readonly loophole?: { readonly call: string; readonly isCatchAll: boolean } | undefined;
  /**
   * For commands: the tool cuts a line at its operators without parsing it, and so takes `do` in
   * `do make` for the command.
   */
  readonly takesKeywords?: boolean | undefined;
  /** For reads: it also approves paths outside the project, for which the tool would ask. */
  readonly isDiskWide?: boolean | undefined;
  /** For reads: it names no secret, but overrides the tool's own prompt for `.env` files. */
  readonly liftsSecretPrompt?: boolean | undefined;
  /** For an allow whose fix keeps it and changes its value: the edit that deletes it. */
  readonly removal?: Change | undefined;
  /** For MCP tools: even a pattern for all of them is reported as approving whole servers. */
  readonly isServerWide?: boolean | undefined;
}

/** A setting that widens what calls can reach, and decides no call itself. */
export type SettingValue =
  | {
      readonly setting:
        "sandbox-off" | "sandbox-network" | "never-ask" | "automatic-tasks" | "all-project-servers";
    }
  /** A folder that is added to the workspace, or opened to a sandbox or a server. */
  | { readonly setting: "folder"; readonly path: string; readonly isInSandbox?: boolean }
  /** A path that sandboxed commands may read, and not write. */
  | { readonly setting: "readable-path"; readonly path: string }
  /** A base URL or a proxy that takes the model's traffic to a host that is not the vendor's. */
  | { readonly setting: "endpoint"; readonly host: string }
  /** A skill's server with no include list. `instructions` may name the tools that it needs. */
  | { readonly setting: "unfiltered-server"; readonly entry: Node; readonly instructions: string };

export type Setting = SettingValue &
  Written &
  Pick<Statement, "standing" | "agent"> & {
    /** It governs the sandbox that the agent's commands run in, whichever key it is written under. */
    readonly isForOwnSandbox?: boolean | undefined;
  };

export type Declaration = WrittenStatement | Setting;

/** A command line that the tool runs by itself, such as a hook's. It may start another agent. */
export interface StartedCommand {
  readonly commandLine: Text;
  /** The keys that lead to it. */
  readonly path: readonly string[];
  /** More words for its last command, where they are written as a list. */
  readonly args?: readonly Entry[] | undefined;
  /** It is one of the project's everyday commands, such as an editor's task, and seldom an agent's. */
  readonly isTask?: boolean | undefined;
}

export function isStatement(item: Declaration | StartedCommand): item is WrittenStatement {
  return "effect" in item;
}

export function isSetting(item: Declaration | StartedCommand): item is Setting {
  return "setting" in item;
}
