import type { Node } from "@agent-permissions/document";
import { type Check, type Request, shellRequests, wholeLineCheck } from "../../policy/call.js";
import { decide, decideRequest } from "../../policy/decide.js";
import { EVERY_CALL } from "../../policy/scope.js";
import { builtIn, type Policy, type Statement } from "../../policy/statement.js";
import { type PolicyContext, statementsIn } from "../policy-context.js";
import { TOOLS } from "./grammar.js";
import { MANAGED_SETTINGS, userSettings } from "./locations.js";
import { ALLOW_ALL, RANK, readDisabledTools, readMode, readRules, RULES } from "./settings.js";
import { skillFilters } from "./skill-servers.js";

const NO_PROMPTS = builtIn(
  "allow",
  RANK.fallback,
  EVERY_CALL,
  "Amp does not ask until a setting turns its permission checks on.",
);
const BUILT_IN_RULES = builtIn(
  "unknown",
  RANK.fallback,
  EVERY_CALL,
  "No rule matches, so Amp's built-in rules decide, and those change with each release.",
);

export function ampPolicy(context: PolicyContext): Policy {
  const { env, place } = context;
  // Highest first. Rules are joined in this order, and the first file that sets another key decides it.
  const files = [
    [MANAGED_SETTINGS],
    [".amp/settings.json", ".amp/settings.jsonc"],
    userSettings(env),
  ].flatMap((paths) => paths.flatMap((path) => context.file(path) ?? []).slice(0, 1));
  const valuesOf = (key: string): (Node | undefined)[] =>
    files.map(({ document }) => document.root?.get(key));
  const setter = (key: string): (typeof files)[number] | undefined =>
    files[valuesOf(key).findIndex(Boolean)];

  const rules = files.flatMap((file, index) => {
    const before = valuesOf(RULES).slice(0, index);
    const skipped = before.flatMap((list) => list?.items ?? []).length;
    return statementsIn(file, (root) => readRules(root, skipped, place));
  });
  const checksCalls = [ALLOW_ALL, RULES, "amp.guardedFiles.allowlist"].some(setter);
  const skill = context.skill((name) =>
    [".agents", ".claude"].map((folder) => `${folder}/skills/${name}/SKILL.md`),
  );
  const statements = [
    ...(skill ? skillFilters(skill) : []),
    ...statementsIn(setter(ALLOW_ALL), readMode),
    ...statementsIn(setter("amp.tools.disable"), readDisabledTools),
    ...rules,
    checksCalls ? BUILT_IN_RULES : NO_PROMPTS,
  ];
  return {
    statements: [...statements, compoundLines(statements)],
    check(call): Check {
      const check = wholeLineCheck(call, place);
      const tools = TOOLS.filter(({ kind }) => kind === call.kind);
      return call.kind === "shell" || call.kind === "mcp"
        ? check
        : { any: tools.map(({ name }) => ({ ...check, tool: name })) };
    },
  };
}

function compoundLines(statements: readonly Statement[]): Statement {
  const differsInParts = (request: Request): boolean => {
    if (request.kind !== "shell" || request.line.commands.length < 2) return false;
    const check = (): Check => ({ all: shellRequests(request.line) });
    return (
      decide({ statements, check }, request).verdict !== decideRequest(statements, request).verdict
    );
  };
  return builtIn(
    "unknown",
    RANK.compoundLine,
    { kind: "shell" },
    "Amp's rules give one answer for the whole line and another for the commands in it, and Amp does not document which counts.",
    differsInParts,
  );
}
