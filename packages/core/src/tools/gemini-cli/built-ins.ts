// Gemini CLI's built-in defaults.
import { isWithin, relativePath } from "../../common/paths.js";
import { isFileRequest, type Request } from "../../policy/call.js";
import { EVERY_CALL } from "../../policy/scope.js";
import { builtIn, type Statement } from "../../policy/statement.js";
import { RANK } from "./ranks.js";

const BLOCKED_NAME =
  /(?:^|\/)(?:\.git|node_modules|\.env(?:\.(?!(?:example|sample|template|dist)(?:\/|$))[^/]*)?|gha-creds-[^/]*\.json)(?:\/|$)/i;
const BUILD_FILE =
  /\/(?:BUILD|WORKSPACE|\.(?:bazel|blaze)rc|(?:M|m|GNUm)akefile|CMakeLists\.txt|package(?:-lock)?\.json|pnpm-lock\.yaml|yarn\.lock|bun\.lockb|setup\.(?:py|cfg)|pyproject\.toml|go\.(?:mod|sum)|Cargo\.(?:toml|lock)|pom\.xml|(?:build|settings)\.gradle(?:\.kts)?|(?:Docker|Container)file(?:\.[^/]*)?|[^/]+\.(?:bzl|bazel|bzlmod|mk|cmake))$/;

export function writesBuildFile(request: Request): boolean {
  return request.kind === "write" && BUILD_FILE.test(request.absolute);
}

/** The exceptions to plan mode's deny, which the mode's own statement stands for. */
export const PLAN_MODE: readonly Statement[] = [
  builtIn(
    "deny",
    RANK.unavailable,
    { kind: "write" },
    "In plan mode Gemini CLI writes only to its own folder of plans.",
  ),
  builtIn("ask", RANK.read, { kind: "fetch" }, "In plan mode Gemini CLI asks before it fetches."),
  builtIn(
    "unknown",
    RANK.read,
    { kind: "mcp", server: "*", name: "*" },
    "In plan mode Gemini CLI asks before it calls an MCP tool that its server marks as read-only, and refuses all other MCP tools.",
  ),
];

/** `workspace` is the project and the folders that the settings add to it. */
export function geminiBuiltIns(workspace: readonly string[]): Statement[] {
  const isOutOfReach = (request: Request): boolean => {
    if (!isFileRequest(request)) return false;
    const folder = workspace.find((each) => isWithin(each, request.absolute));
    return folder === undefined || BLOCKED_NAME.test(relativePath(folder, request.absolute));
  };
  return [
    builtIn(
      "deny",
      RANK.unavailable,
      EVERY_CALL,
      "Gemini CLI's file tools refuse paths outside the workspace, .env files, .git and node_modules.",
      isOutOfReach,
    ),
    builtIn("allow", RANK.read, { kind: "read" }, "Gemini CLI reads the workspace without asking."),
    builtIn("ask", RANK.fallback, EVERY_CALL, "Gemini CLI asks when no entry allows a call."),
  ];
}
