// What Droid does where no setting decides, and what its shell tool refuses whatever is approved.
import type { Request } from "../../policy/call.js";
import { EVERY_CALL } from "../../policy/scope.js";
import { builtIn, type Statement } from "../../policy/statement.js";
import { needsEntry } from "./commands.js";
import { RANK } from "./ranks.js";

const DESTRUCTIVE =
  /^rm\s+-rf\s+(?:[/~]\s*$|\/\*|~\/|\$HOME)|:\(\)\{\s*:\|\s*:\s*&\s*\};|>\s*\/dev\/sda|dd\s+if=\/dev\/zero\s+of=\/dev/;
const INTERACTIVE =
  /^(?:(?:vim?|nvim|nano|emacs|pico|joe|less|more|h?top|man)(?: |$)|(?:python3?|node|irb)$)/i;

/** Marks the request that the shell tool makes itself, after a call has been approved. */
export const SHELL_TOOL = "Execute";

export function isRefusedByShellTool(request: Request): boolean {
  return (
    request.kind === "shell" &&
    (DESTRUCTIVE.test(request.line.text.trim()) || INTERACTIVE.test(request.target))
  );
}

export const BUILT_INS: readonly Statement[] = [
  builtIn(
    "deny",
    RANK.refused,
    { kind: "shell" },
    "Droid refuses interactive programs, and commands that erase a disk or a home folder.",
    (request) => request.tool === SHELL_TOOL && isRefusedByShellTool(request),
  ),
  builtIn(
    "allow",
    RANK.allowlist,
    { kind: "shell" },
    "Droid does not ask before a line that only changes folder, sets variables or runs `env` with no arguments.",
    (request) =>
      request.kind === "shell" && request.command !== undefined && !needsEntry(request.command),
  ),
  builtIn("allow", RANK.autonomy, { kind: "read" }, "Droid reads any file without asking."),
  builtIn("ask", RANK.fallback, EVERY_CALL, "Droid asks, because its autonomy level is `off`."),
];
