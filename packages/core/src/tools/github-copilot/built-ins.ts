// What Copilot CLI does where no approval decides.
import { type FileRequest, isFileRequest, type Request } from "../../policy/call.js";
import { EVERY_CALL } from "../../policy/scope.js";
import { builtIn, type Statement } from "../../policy/statement.js";
import { operandsOf } from "../../shell/command-line.js";
import { hasRefusedExpansion } from "./commands.js";
import { RANK } from "./ranks.js";
import { isReadOnly } from "./read-only.js";

function killsWithoutId(request: Request): boolean {
  const words = request.kind === "shell" ? (request.command?.words ?? []) : [];
  const program = words[0]?.value ?? "";
  return (
    /^(?:pkill|killall)$/.test(program) ||
    (program === "kill" && !operandsOf(words).some((word) => /^\d+$/.test(word)))
  );
}

export function copilotBuiltIns(isAllowed: (path: FileRequest) => boolean): Statement[] {
  return [
    builtIn(
      "deny",
      RANK.refused,
      { kind: "shell" },
      "Copilot CLI refuses backticks, and other shell syntax that can hide which command will run.",
      (request) => request.kind === "shell" && hasRefusedExpansion(request.line),
    ),
    builtIn(
      "deny",
      RANK.refused,
      { kind: "shell" },
      "Copilot CLI refuses to kill a process unless the command gives its process id.",
      killsWithoutId,
    ),
    builtIn(
      "ask",
      RANK.outsidePath,
      EVERY_CALL,
      "Copilot CLI asks before it uses a path outside the project, the temporary folder and the allowed folders.",
      (request) => isFileRequest(request) && !isAllowed(request),
    ),
    builtIn(
      "allow",
      RANK.readOnly,
      EVERY_CALL,
      "Copilot CLI reads the allowed folders, and runs read-only commands, without asking.",
      (request) =>
        request.kind === "shell"
          ? request.command !== undefined && isReadOnly(request.command)
          : request.kind === "read",
    ),
    builtIn(
      "unknown",
      RANK.readOnly,
      { kind: "mcp", server: "*", name: "*" },
      "Copilot CLI asks before it calls an MCP tool that nothing approves, unless the server marks the tool as read-only.",
    ),
    builtIn("ask", RANK.fallback, EVERY_CALL, "Copilot CLI asks when nothing approves a call."),
  ];
}
