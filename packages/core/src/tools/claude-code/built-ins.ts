// What Claude Code does where no entry decides.
import { type FileRequest, isFileRequest, type Request } from "../../policy/call.js";
import { EVERY_CALL } from "../../policy/scope.js";
import { builtIn, type Statement } from "../../policy/statement.js";
import { isPreapproved } from "./preapproved-hosts.js";
import { isOwnFile, isProtected } from "./protected-paths.js";
import { RANK } from "./ranks.js";
import { hasMark, type Mark } from "./shell/marks.js";

/** Tells whether a path lies in the project or in a folder that the settings add to it. */
export type InWorkspace = (request: FileRequest) => boolean;

/** Each sentence follows "Claude Code asks". */
const PROMPTS: readonly (readonly [Mark, rank: number, when: string])[] = [
  [
    "critical-removal",
    RANK.critical,
    "in every mode before it deletes the project, the home folder or a top-level folder such as `/usr`",
  ],
  [
    "open-substitution",
    RANK.critical,
    "in every mode before it runs a command line in which a `$(` or `${` is never closed",
  ],
  [
    "approved-background",
    RANK.protectedPath,
    "before it runs a command in the background, even an approved one",
  ],
  [
    "subshell",
    RANK.unsafeCommand,
    "before it runs a command line with a subshell, as in `(cd src && make)`",
  ],
  ["background", RANK.unsafeCommand, "before it runs a command in the background with `&`"],
  [
    "own-variable",
    RANK.unsafeCommand,
    "before it runs a command line that sets a variable and then uses it",
  ],
  [
    "several-folders",
    RANK.unsafeCommand,
    "before it runs a command line that changes folder more than once",
  ],
  ["git-elsewhere", RANK.unsafeCommand, "before it runs git in what may be another repository"],
  [
    "unclear-path",
    RANK.unsafeCommand,
    "when a glob, a variable, an option or a `cd` hides which path a command uses",
  ],
  [
    "too-complex",
    RANK.uncheckedCommand,
    "when it cannot tell in advance what a command line will run, as with `$X` or `$(…)`",
  ],
  [
    "unchecked",
    RANK.uncheckedCommand,
    "before it runs a command that can start other commands, such as `eval` or `find -exec`",
  ],
];

/** What the settings make of the session, as far as the defaults depend on it. */
export interface Session {
  readonly inWorkspace: InWorkspace;
  readonly hasReadDeny: boolean;
  /** Whether an allow names `xargs` itself, and not just the command behind it. */
  readonly allowsXargs: (request: Request) => boolean;
  /** Whether a hook calls for a prompt, which is shown even in `dontAsk`. */
  readonly hookAsks: (request: Request) => boolean;
  /** Whether a command runs in the sandbox. */
  readonly isSandboxed: (request: Request) => boolean;
}

/** Outside the sandbox, being read-only or an edit counts only in a plain line. */
export function countsAs(mark: Mark, request: Request, { isSandboxed }: Session): boolean {
  return hasMark(request, mark) && (hasMark(request, "plain") || isSandboxed(request));
}

export function claudeBuiltIns(session: Session): Statement[] {
  const { inWorkspace, hasReadDeny } = session;
  const asks = (mark: Mark, rank: number, when: string): Statement =>
    builtIn("ask", rank, { kind: "shell" }, `Claude Code asks ${when}.`, (request) =>
      hasMark(request, mark),
    );
  const allows = (subject: string, matches: (request: Request) => boolean): Statement =>
    builtIn("allow", RANK.readOnly, EVERY_CALL, subject, matches);
  return [
    ...PROMPTS.map((prompt) => asks(...prompt)),
    ...(hasReadDeny
      ? [
          asks(
            "after-cd",
            RANK.unsafeCommand,
            "before a command reads a file after a `cd`, because the settings deny some reads",
          ),
        ]
      : []),
    builtIn(
      "ask",
      RANK.allow,
      { kind: "shell" },
      "Claude Code asks before `xargs` changes files. If the settings deny some reads, it also asks before `xargs` reads files.",
      (request) =>
        (hasMark(request, "fed-writer") || (hasReadDeny && hasMark(request, "fed-reader"))) &&
        !session.allowsXargs(request),
    ),
    builtIn(
      "ask",
      RANK.protectedPath,
      { kind: "write" },
      "Claude Code asks before it writes a protected path, such as one in .git, .claude or .vscode.",
      // Another reason to ask comes first, and a bare allow of the shell overrides that one.
      (request) =>
        request.kind === "write" &&
        isProtected(request) &&
        !hasMark(request, "unclear-path", "subshell", "no-effect"),
    ),
    allows(
      "Claude Code runs read-only commands without asking.",
      (request) => countsAs("read-only", request, session) || hasMark(request, "no-effect"),
    ),
    allows(
      "Claude Code reads the workspace without asking.",
      (request) => request.kind === "read" && inWorkspace(request),
    ),
    allows(
      "Claude Code lets an approved command change files in the workspace.",
      (request) =>
        isFileRequest(request) &&
        request.tool === "Bash" &&
        !hasMark(request, "redirected") &&
        inWorkspace(request),
    ),
    allows(
      "Claude Code writes its own working files without asking.",
      (request) => request.kind === "write" && isOwnFile(request),
    ),
    {
      ...allows(
        "Claude Code fetches well-known documentation sites without asking.",
        (request) => request.kind === "fetch" && isPreapproved(request),
      ),
      isUnobserved: true,
    },
    builtIn(
      "ask",
      RANK.fallback + 1,
      { kind: "shell" },
      "Claude Code asks even before a read-only command if the line uses more of the shell's syntax than plain commands and arguments.",
      (request) => hasMark(request, "read-only"),
    ),
    builtIn("ask", RANK.fallback, EVERY_CALL, "Claude Code asks when no entry allows a call."),
  ];
}
