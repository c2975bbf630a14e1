// Only a server's own list and `.rooignore` are in files. All else is in the editor's storage.
import type { SourceFile } from "../../common/source-file.js";
import { usualCheck } from "../../policy/call.js";
import { EVERY_CALL } from "../../policy/scope.js";
import { builtIn, type Policy, type Statement } from "../../policy/statement.js";
import { ignoreLines } from "../ignore-file.js";
import { type PolicyContext, statementsIn } from "../policy-context.js";
import { APPROVAL_RANK, type ApprovalLists, readApprovalLists } from "./approval-lists.js";

export const SERVERS_FILE = ".roo/mcp.json";

export const ROO_LISTS: ApprovalLists = {
  alwaysAllow: {},
  autoApprove: { standing: "outdated", caveat: "Roo Code itself reads only `alwaysAllow`" },
};

const IN_THE_EDITOR =
  "Roo Code keeps these approvals in the editor's own storage, which cannot be read from here.";
const NEEDS_SWITCH = "it counts once the user has switched on the auto-approval of MCP tools";

export function rooPolicy(context: PolicyContext): Policy {
  const file = context.file(SERVERS_FILE);
  const servers = file?.document.root?.get("mcpServers")?.members ?? [];
  const approvals = statementsIn(file, (root) => readApprovalLists(root, ROO_LISTS));
  return {
    statements: [
      builtIn("unknown", APPROVAL_RANK - 2, EVERY_CALL, IN_THE_EDITOR),
      ...servers.map(({ name }) =>
        builtIn(
          "ask",
          APPROVAL_RANK - 1,
          { kind: "mcp", server: name, name: "*" },
          "Roo Code asks before it calls a tool that `alwaysAllow` does not list.",
        ),
      ),
      ...approvals.map((each) => ({ ...each, caveat: each.caveat ?? NEEDS_SWITCH })),
      ...ignoredPaths(context.file(".rooignore")),
    ],
    check: (call) => usualCheck(call, context.place),
  };
}

/** As in `.gitignore`, the last line that matches decides. A `!` leaves the path to the editor's settings. */
function ignoredPaths(file: SourceFile | undefined): Statement[] {
  return ignoreLines(file).flatMap(({ glob, isNegated, origin }, rank) =>
    (["read", "write"] as const).map((kind) => ({
      ...origin,
      effect: isNegated ? "unknown" : "deny",
      form: "entry",
      rank,
      scope: { kind, glob, includesContents: true },
    })),
  );
}
