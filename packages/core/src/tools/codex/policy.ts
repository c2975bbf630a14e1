import { type Call, type Check, usualCheck } from "../../policy/call.js";
import { decide } from "../../policy/decide.js";
import { isStatement } from "../../policy/declaration.js";
import { isRestriction } from "../../policy/overruled.js";
import { EVERY_CALL } from "../../policy/scope.js";
import { builtIn, type Policy, type Statement } from "../../policy/statement.js";
import { type Found, valueAt, writtenAt } from "../layers.js";
import type { PolicyContext } from "../policy-context.js";
import { valueDeclarations } from "../reading.js";
import { argumentsOf, codexRequests, forcesRemoval } from "./commands.js";
import { BY_ANNOTATIONS, REVIEWERS } from "./config.js";
import { hookStatements } from "./hooks.js";
import { type Config, loadConfig, requiredInstead } from "./layers.js";
import { RANK } from "./ranks.js";
import { requiredRules, ruleStatements } from "./rules.js";
import { sandboxOf } from "./sandbox.js";
import { serverStatements } from "./servers.js";

const BUILT_INS: readonly Statement[] = [
  builtIn(
    "ask",
    RANK.forcedRemoval,
    { kind: "shell" },
    "Codex asks before it runs `rm -f`, unless a rule matches the command.",
    (request) => forcesRemoval(argumentsOf(request)),
  ),
  builtIn(
    "unknown",
    RANK.fallback,
    { kind: "mcp", server: "*", name: "*" },
    `Codex's config sets no approval mode for this tool, so ${BY_ANNOTATIONS}.`,
  ),
];

const UNMATCHED_COMMAND = builtIn(
  "allow",
  RANK.fallback,
  { kind: "shell" },
  "Codex runs a command that no rule matches, inside its sandbox if it has one.",
);

export function codexPolicy(context: PolicyContext): Policy {
  const config = loadConfig(context);
  const sandbox = sandboxOf(config, context);
  const approval = approvalPolicyOf(config);
  const ruleFiles = config.folders
    .flatMap((folder) => context.list(`${folder}/rules`))
    .flatMap((path) => (path.endsWith(".rules") ? (context.file(path) ?? []) : []));
  const { requirements } = config;
  const rules = [
    ...ruleStatements(ruleFiles),
    ...(requirements ? requiredRules(requirements.node, requirements.file) : []),
  ];
  const refusesRulePrompts = approval?.node.get("granular", "rules")?.value === false;
  const check = (call: Call): Check =>
    call.kind === "shell" ? { all: codexRequests(call.target) } : usualCheck(call, context.place);
  const letsThrough = (call: Call): boolean =>
    !isRestriction(decide({ statements: sandbox.statements, check }, call).by);
  return {
    statements: [
      ...rules.map((rule): Statement =>
        refusesRulePrompts && rule.effect === "ask"
          ? { ...rule, effect: "deny", caveat: "`approval_policy` turns a rule's prompts off" }
          : rule,
      ),
      ...hookStatements(config, context),
      ...serverStatements(config.layers),
      ...approvalStatements(approval, sandbox.isOff),
      ...reviewerStatements(valueAt(config.layers, "approvals_reviewer")),
      ...sandbox.statements,
      { ...UNMATCHED_COMMAND, sandbox: sandbox.isOff ? undefined : letsThrough },
      ...BUILT_INS,
    ],
    check,
  };
}

function approvalPolicyOf(config: Config): Found | undefined {
  const found = valueAt(config.layers, "approval_policy");
  const name = found ? (found.node.string ?? "granular") : "on-request";
  return requiredInstead(config, "allowed_approval_policies", name) ?? found;
}

/** Where Codex may not ask, it refuses. */
function approvalStatements(approval: Found | undefined, hasNoSandbox: boolean): Statement[] {
  if (!approval) return [];
  const refusal = {
    ...builtIn("deny", RANK.neverAsk, EVERY_CALL, ""),
    answersPrompts: true,
    isSideEffect: true,
  };
  if (approval.node.value === "never") {
    const everyTool = builtIn(
      "allow",
      RANK.unattended,
      { kind: "mcp", server: "*", name: "*" },
      "",
    );
    return [refusal, ...(hasNoSandbox ? [everyTool] : [])].map((each) => writtenAt(approval, each));
  }
  const node = approval.node.get("granular", "sandbox_approval");
  return node?.value === false
    ? (["write", "fetch"] as const).map((kind) =>
        writtenAt({ ...approval, node }, { ...refusal, scope: { kind } }),
      )
    : [];
}

function reviewerStatements(reviewer: Found | undefined): Statement[] {
  return valueDeclarations(reviewer?.node, REVIEWERS)
    .filter(isStatement)
    .map((statement) => ({ ...statement, file: reviewer?.file }));
}
