import type { Node } from "@agent-permissions/document";
import { digestOf } from "../../common/digest.js";
import type { SourceFile } from "../../common/source-file.js";
import { hiddenTools } from "../../mcp/filters.js";
import { compileRegex } from "../../patterns/regex.js";
import { type Request, usualCheck, wholeLineCheck } from "../../policy/call.js";
import type { WrittenStatement } from "../../policy/declaration.js";
import { EVERY_CALL, type Scope } from "../../policy/scope.js";
import { builtIn, type Policy, type Statement } from "../../policy/statement.js";
import { type Choice, widestOf } from "../../policy/widest.js";
import { agentServers, type ToolNames, unlistedTools } from "../amazon-q/agent.js";
import { agentChoices } from "../amazon-q/choices.js";
import { agentPolicy } from "../amazon-q/policy.js";
import { type PolicyContext, statementsIn } from "../policy-context.js";
import { writtenHook } from "../hooks.js";
import { autoApprovals, inheritsServers, KIRO_DIALECT, KIRO_NAMES } from "./agent.js";
import { MANAGED, USER } from "./locations.js";
import { RANK, ruleStatements } from "./rules.js";

/** The current engine also has one name for both web tools. */
const CURRENT_NAMES: ToolNames = { ...KIRO_NAMES, fetch: ["web_fetch", "web"] };

const AGENTS = {
  project: ".kiro/agents",
  user: `${USER}/agents`,
  extensions: [".json", ".md"],
  settings: [".kiro/settings/cli.json", `${USER}/settings/cli.json`],
  isNested: true,
};

const NEVER_WRITTEN = [".kiro/settings", `${USER}/{settings,workspace-roots}`];
const ALWAYS_ASKED = [
  ...[".git", ".vscode", ".kiroignore", "**/*.code-workspace"],
  ...[".", "~"].map((root) => `${root}/.kiro/{agents,hooks,workflows,powers}`),
];

const SAFE_COMMANDS = ["git status", "git log", "git diff", "git branch", "pwd", "whoami", "uname"];
/** Kiro's list goes on past the examples in its documentation, and these may be on it. */
const PERHAPS_SAFE =
  /^(?:git (?:show|blame|tag|remote|rev-parse|ls-files|describe|shortlog|reflog)|id|date|hostname|uptime|which|ls)(?: |$)/;

const writesOf = (glob: string): Scope => ({ kind: "write", glob, includesContents: true });

const BUILT_INS = [
  ...NEVER_WRITTEN.map((glob) =>
    builtIn("deny", RANK.deny, writesOf(glob), "Kiro never changes its own settings."),
  ),
  ...ALWAYS_ASKED.map((glob) =>
    builtIn("ask", RANK.ask, writesOf(glob), "Kiro always asks before it writes to this path."),
  ),
  builtIn(
    "allow",
    RANK.builtIn,
    { kind: "read", glob: "**" },
    "Kiro reads the project without asking.",
  ),
  ...SAFE_COMMANDS.map((prefix) =>
    builtIn(
      "allow",
      RANK.builtIn,
      { kind: "shell", commands: { prefix } },
      "Kiro runs common read-only commands without asking.",
    ),
  ),
  builtIn(
    "unknown",
    RANK.builtIn,
    { kind: "shell" },
    "Kiro runs common read-only commands without asking, but does not document the full list.",
    ({ kind, target }) => kind === "shell" && PERHAPS_SAFE.test(target),
  ),
  builtIn("ask", RANK.fallback, EVERY_CALL, "Kiro asks when no rule allows a call."),
];

/** An agent counts under each engine whose keys it has. */
export function kiroPolicy(context: PolicyContext): Policy {
  const { place } = context;
  const shared = sharedStatements(context);
  const servers = [USER, ".kiro"].flatMap((folder) =>
    serverStatements(context.file(`${folder}/settings/mcp.json`)),
  );
  return widestOf(
    agentChoices(context, AGENTS).flatMap(({ file, name, caveat }) => {
      const root = file?.document.root;
      const approvals = [
        ...serverStatements(file),
        ...(!root || inheritsServers(root) ? servers : []),
      ];
      const current: Choice = {
        name,
        caveat,
        statements: [...ownStatements(file), ...approvals, ...shared, ...BUILT_INS],
        check: (call) => usualCheck(call, place),
      };
      if (!root?.get("allowedTools") && !root?.get("toolsSettings")) return current;
      const older: Choice = {
        name: `${name} in CLI 2`,
        caveat: `${caveat ?? ""}, in Kiro CLI 2`,
        statements: [...agentPolicy("Kiro", file, KIRO_NAMES), ...approvals],
        check: (call) => wholeLineCheck(call, place),
      };
      return root.get("permissions") ? [current, older] : older;
    }),
  );
}

function serverStatements(file: SourceFile | undefined): Statement[] {
  return [...statementsIn(file, autoApprovals), ...hiddenTools(file, agentServers, KIRO_DIALECT)];
}

function ownStatements(agent: SourceFile | undefined): Statement[] {
  return statementsIn(agent, (root) => [
    ...ruleStatements(root.get("permissions", "rules")),
    ...unlistedTools(root, CURRENT_NAMES),
  ]);
}

/** What the current engine applies to every agent. A project's own rules lie in the user's home. */
function sharedStatements(context: PolicyContext): Statement[] {
  const rules = [
    `${MANAGED}/managed-settings.json`,
    `${USER}/settings/permissions.yaml`,
    `${USER}/workspace-roots/${digestOf(context.place.project).slice(0, 16)}/permissions.yaml`,
  ].flatMap((path) =>
    statementsIn(context.file(path), (root) => ruleStatements(root.get("rules"))),
  );
  const hooks = [`${USER}/hooks`, ".kiro/hooks"]
    .flatMap((folder) => context.list(folder))
    .filter((path) => path.endsWith(".json"))
    .flatMap((path) => statementsIn(context.file(path), readHooks));
  return [...rules, ...hooks];
}

function readHooks(root: Node): WrittenStatement[] {
  const namesOf = (request: Request): readonly string[] =>
    request.kind === "mcp"
      ? ["@mcp", `@${request.target}`]
      : ["@builtin", ...CURRENT_NAMES[request.kind]];
  return (root.get("hooks")?.items ?? [])
    .filter(
      (hook) => hook.get("trigger")?.value === "PreToolUse" && hook.get("enabled")?.value !== false,
    )
    .map((hook) => {
      const { matches } = compileRegex(hook.get("matcher")?.string ?? "");
      return writtenHook(hook.get("action", "command") ?? hook, RANK.hook, (request) =>
        namesOf(request).some(matches),
      );
    });
}
