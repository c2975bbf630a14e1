import type { Range } from "@agent-permissions/document";
import type { SourceFile } from "../common/source-file.js";
import type { Call, Check, Request } from "./call.js";
import type { Scope } from "./scope.js";

/** `allow` runs with no prompt, `ask` asks a person, and `deny` is refused. */
export type Effect = "allow" | "ask" | "deny";

/** A verdict is `unknown` if no file shows what decides it, such as a hook's script or a model. */
export type Verdict = Effect | "unknown";

/**
 * Says what happens to a set of calls, such as "deny `git push *`". A list entry is a statement,
 * and so is a mode, a hook or a built-in default.
 */
export interface Statement {
  readonly effect: Verdict;
  readonly scope: Scope;
  /**
   * The tool's precedence. Among the statements that match a request, the highest rank decides. At
   * equal rank, the strictest effect does.
   */
  readonly rank: number;
  readonly form: "entry" | "mode" | "hook" | "flag" | "default";
  /**
   * The entry's text, quoted and safe to print. For a built-in default, it is a sentence that says
   * what the tool does.
   */
  readonly subject: string;
  /** Limits the statement to one of the agent's own tools, such as `Write`. */
  readonly tool?: string | undefined;
  /** One of the agent's own tools that it leaves alone, so it cancels no entry for that tool. */
  readonly exceptTool?: string | undefined;
  /**
   * A test to use instead of `scope`, for a tool that does not simply match the request's target.
   */
  readonly matches?: ((request: Request) => boolean) | undefined;
  /**
   * For an allow: whether a command line in its scope is still held back, by the tool itself or by
   * a deny or an ask.
   */
  readonly stillAsks?: ((line: string) => boolean) | undefined;
  /**
   * It applies to only some calls in its scope, as a rule with a condition does. So it never
   * cancels another entry.
   */
  readonly isPartial?: boolean | undefined;
  /** It applies only when the other statements would ask, and then answers instead of a person. */
  readonly answersPrompts?: boolean | undefined;
  /**
   * A deny or an `unknown` that nobody wrote, but that follows from another setting. For example,
   * Gemini CLI denies all other commands once its allow list names one.
   */
  readonly isSideEffect?: boolean | undefined;
  /** The calls that it allows also run outside the tool's sandbox. */
  readonly leavesSandbox?: boolean | undefined;
  /**
   * Present if the commands that it allows run in a sandbox. It tells whether that sandbox permits
   * a read, a write or a fetch.
   */
  readonly sandbox?: ((call: Call) => boolean) | undefined;
  /** The tool never applies an `ignored` statement. Only its older versions apply an `outdated` one. */
  readonly standing?: "ignored" | "outdated" | undefined;
  /** The subagent or profile that it is written for, if not for the main agent. */
  readonly agent?: string | undefined;
  /** A note for the message on what the tool really does, such as "newer versions ignore it". */
  readonly caveat?: string | undefined;
  /**
   * This behaviour was read from the vendor's documentation or code. Runs of the real tool have not
   * confirmed it.
   */
  readonly isUnobserved?: boolean | undefined;
  /** For a hook, the command that gives its answer. */
  readonly command?: string | undefined;
  /** Where it is written. A built-in statement has neither. */
  readonly file?: SourceFile | undefined;
  readonly range?: Range | undefined;
}

/**
 * Everything that decides one tool's calls in one project: its files, merged as the tool merges
 * them, and its built-in defaults.
 */
export interface Policy {
  readonly statements: readonly Statement[];
  /**
   * Splits a call into the requests that the tool checks, such as one for each command of a line.
   */
  readonly check: (call: Call) => Check;
}

/** A statement for one of a tool's built-in defaults. `subject` describes it in a sentence. */
export function builtIn(
  effect: Verdict,
  rank: number,
  scope: Scope,
  subject: string,
  matches?: Statement["matches"],
): Statement {
  return { effect, rank, scope, form: "default", subject, matches };
}

/** Added to the rank of a subagent's statements, so that they outrank all the top-level ones. */
export const AGENT_RANK = 1e6;
