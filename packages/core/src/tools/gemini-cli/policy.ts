import { type Node, stringsOf } from "@agent-permissions/document";
import type { SourceFile } from "../../common/source-file.js";
import { type Call, type Check, fileRequest } from "../../policy/call.js";
import type { WrittenStatement } from "../../policy/declaration.js";
import type { Policy, Statement } from "../../policy/statement.js";
import { type PolicyContext, statementsIn } from "../policy-context.js";
import { geminiBuiltIns, PLAN_MODE } from "./built-ins.js";
import { hasPattern, lineRequests } from "./commands.js";
import { aboveBlanketRule, exceptionsTo, inOrder } from "./exceptions.js";
import { SHELL, toolNameOf } from "./grammar.js";
import { answeringHooks, checkWithHooks, isBeforeTool, passesHooks } from "./hooks.js";
import { ignoredReads } from "./ignored.js";
import { mergedStatements, type Section, settingsFiles, valuesAt } from "./layers.js";
import { geminiFolders, SYSTEM } from "./locations.js";
import { omissionsFor } from "./omissions.js";
import { readRules } from "./policy-files.js";
import { RANK } from "./ranks.js";
import { SECTIONS } from "./settings.js";

/** The modes as policy files spell them. */
const MODES = new Map<unknown, string>([
  ["auto_edit", "autoEdit"],
  ["plan", "plan"],
]);
/** Plan mode leaves these approvals out, with the deny that goes with `tools.core`. */
const NOT_IN_PLAN: readonly number[] = [
  RANK.core,
  RANK.outsideCore,
  RANK.trust,
  RANK.allowedServer,
];
const TOOLS_FOR = {
  shell: [SHELL],
  read: ["read_file"],
  write: ["write_file", "replace"],
  fetch: ["web_fetch"],
  mcp: ["mcp"],
};
const HOOKS: Section = { key: "hooks.BeforeTool", merge: "joined", read: beforeToolHooks };

export function geminiPolicy(context: PolicyContext): Policy {
  const { place, env } = context;
  const folders = geminiFolders(env);
  const files = settingsFiles(context, folders);
  const written = (key: string): Node | undefined => valuesAt(files, key).at(-1);
  const isOn = (key: string): boolean => written(key)?.value !== false;
  const modeNode = written("general.defaultApprovalMode") ?? written("tools.approvalMode");
  const mode = MODES.get(modeNode?.value) ?? "default";
  const editsFreely = mode === "autoEdit";

  const settings = mergedStatements(files, [...SECTIONS, ...omissionsFor(files)])
    .flatMap((each) => [each, ...sideEffectsOf(each)])
    .filter(({ form, range }) => form !== "mode" || range === modeNode?.range)
    .filter(
      ({ rank, answersPrompts }) =>
        mode !== "plan" || answersPrompts === true || !NOT_IN_PLAN.includes(rank),
    );
  const added = valuesAt(files, "context.includeDirectories").flatMap(stringsOf);
  const workspace = [".", ...added].map((folder) => fileRequest("read", folder, place).absolute);
  const ignoreFiles = [
    isOn("context.fileFiltering.respectGitIgnore") ? context.file(".gitignore") : undefined,
    isOn("context.fileFiltering.respectGeminiIgnore") ? context.file(".geminiignore") : undefined,
  ];
  const rules = inOrder([
    ...policyFileRules(context, files, folders.user, mode),
    ...settings,
    ...geminiBuiltIns(workspace),
    ...(mode === "plan" ? PLAN_MODE : []),
    ...ignoredReads(ignoreFiles, RANK.unavailable),
  ]);

  const blanketRules = rules.filter(
    (rule) =>
      rule.form === "entry" &&
      !rule.standing &&
      !rule.isPartial &&
      !hasPattern(rule) &&
      rule.scope.kind === "any",
  );
  const offered = rules.filter(
    (rule) => rule.effect !== "deny" && !rule.standing && hasPattern(rule),
  );

  const check = (call: Call): Check => ({
    any: TOOLS_FOR[call.kind].map((tool) =>
      checkWithHooks(call, tool, place, ({ target }) => lineRequests(target, rules, editsFreely)),
    ),
  });
  return {
    statements: [
      ...rules.flatMap((rule) => [
        blanketRules.reduce(aboveBlanketRule, rule),
        ...exceptionsTo(rule, place, editsFreely, offered),
      ]),
      ...(isOn("hooksConfig.enabled") ? mergedStatements(files, [HOOKS]) : []),
      passesHooks(RANK.hook),
    ],
    check,
  };
}

/** `policyPaths` takes the place of the user's folder, and the system's folder that of `adminPolicyPaths`. */
function policyFileRules(
  context: PolicyContext,
  settings: readonly SourceFile[],
  user: string,
  mode: string,
): Statement[] {
  const named = (key: string): string[] => valuesAt(settings, key).flatMap(stringsOf);
  const filesAt = (paths: readonly string[]): SourceFile[] =>
    paths
      .flatMap((path) => (path.endsWith(".toml") ? path : context.list(path)))
      .flatMap((path) => (path.endsWith(".toml") ? (context.file(path) ?? []) : []));
  const rulesOf = (files: readonly SourceFile[], tier: number): Statement[] =>
    files.flatMap((file) => statementsIn(file, (root) => readRules(root, tier, mode)));
  const system = filesAt([`${SYSTEM}/policies`]);
  const own = named("policyPaths");
  return [
    ...rulesOf(system.length > 0 ? system : filesAt(named("adminPolicyPaths")), RANK.adminTier),
    ...rulesOf(filesAt(own.length > 0 ? own : [`${user}/policies`]), RANK.userTier),
  ];
}

/** What a setting does besides what the reader says of it. */
function sideEffectsOf(statement: Statement): Statement[] {
  if (statement.rank === RANK.autoEdit) return [{ ...statement, scope: { kind: "fetch" } }];
  // A trusted server's prompts are skipped, and it also gets a rule.
  return statement.rank === RANK.trust ? [{ ...statement, answersPrompts: false }] : [];
}

function beforeToolHooks(event: Node): WrittenStatement[] {
  const answers = { rank: RANK.hook, paths: [["decision"]], effects: ["ask", "deny"] } as const;
  return answeringHooks(event, answers).map(({ statement, runsFor }) => ({
    caveat: "Gemini CLI runs it in a terminal, but not inside an editor",
    ...statement,
    effect: "unknown",
    matches: (request) => isBeforeTool(request) && runsFor([toolNameOf(request)]),
  }));
}
