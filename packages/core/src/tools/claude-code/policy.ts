import { dirname } from "node:path";
import { type Node, stringsOf } from "@agent-permissions/document";
import { isWithin } from "../../common/paths.js";
import { HIDDEN_RANK } from "../../mcp/filters.js";
import { fileRequest, type Request } from "../../policy/call.js";
import { applies } from "../../policy/decide.js";
import { builtIn, type Effect, type Policy, type Statement } from "../../policy/statement.js";
import { valueAt, valuesAt, writtenAt } from "../layers.js";
import { type PolicyContext, statementsIn } from "../policy-context.js";
import { wrappedOrBareServers } from "../tool.js";
import { claudeBuiltIns, type InWorkspace } from "./built-ins.js";
import { claudeCheck } from "./check.js";
import { inSession } from "./entries.js";
import { claudeSettingsEntry } from "./grammar.js";
import { readHooks } from "./hooks.js";
import { isEnforced, type Layer, loadLayers } from "./layers.js";
import { modeStatements } from "./modes.js";
import { RANK } from "./ranks.js";
import { sandboxApproval, sandboxTest } from "./sandbox.js";
import { blockedServers, withStartPrompt } from "./servers.js";
import { EFFECTS, permissionLists, readSettings } from "./settings.js";
import { hasMark } from "./shell/marks.js";
import { skillInUse } from "./skill-in-use.js";

export function claudePolicy(context: PolicyContext): Policy {
  const { place } = context;
  const loaded = loadLayers(context);
  const layers = loaded.filter(({ rejection }) => rejection === undefined);
  const folders = valuesAt(layers, "permissions", "additionalDirectories")
    .flatMap(({ node }) => stringsOf(node))
    .map((folder) => fileRequest("read", folder, place).absolute);
  const inWorkspace: InWorkspace = ({ isInProject, absolute }) =>
    isInProject || folders.some((folder) => isWithin(folder, absolute));

  const isSandboxed = sandboxTest(layers);
  const sandbox = sandboxApproval(layers, isSandboxed, place);
  const skill = skillInUse(context, folders);
  const declared = context.file(".mcp.json")?.document.root;
  const servers = declared ? wrappedOrBareServers(declared).map(({ name }) => name) : [];
  const written = [
    ...layers.flatMap((layer) => layerStatements(layer, folders).map(asManaged(layers, layer))),
    ...skill.statements.map(asManaged(layers, undefined)),
  ].map((statement) => withStartPrompt(outsideSandbox(statement, sandbox), layers, servers));
  const hasReadDeny = written.some(
    ({ effect, scope, standing }) => effect === "deny" && scope.kind === "read" && !standing,
  );
  const askingHooks = written.filter(
    ({ form, effect, standing }) => form === "hook" && effect === "ask" && !standing,
  );
  const hookAsks = (request: Request): boolean =>
    askingHooks.some((hook) => applies(hook, request));
  const xargsAllows = written.filter(namesXargs);
  const allowsXargs = (request: Request): boolean =>
    xargsAllows.some((allow) => applies(allow, request));
  const session = { inWorkspace, hasReadDeny, allowsXargs, hookAsks, isSandboxed };
  const statements = [
    ...written,
    ...loaded.flatMap(rejectedStatements),
    ...modeStatements(layers, session),
    ...sandbox,
    ...readFence(layers, inWorkspace),
    ...claudeBuiltIns(session),
  ];
  return { statements, check: (call) => claudeCheck(skill.filledIn(call), place, statements) };
}

function namesXargs({ effect, scope, standing }: Statement): boolean {
  if (effect !== "allow" || standing || scope.kind !== "shell" || !scope.commands) return false;
  return "wildcard" in scope.commands && /^\*|\bxargs\b/.test(scope.commands.wildcard);
}

function layerStatements({ level, node, file }: Layer, folders: readonly string[]): Statement[] {
  const grammar = inSession(claudeSettingsEntry, {
    root: level === "project" ? undefined : dirname(file.path),
    folders,
    negationsAfter: negationsIn(node),
  });
  return statementsIn(file, (root) => [
    ...permissionLists(root, EFFECTS, grammar),
    ...readHooks(root.get("hooks")),
    ...blockedServers(root),
  ]);
}

function negationsIn(settings: Node): (entry: string, effect: Effect) => string[] {
  const lists = new Map(
    EFFECTS.map((effect) => [effect, stringsOf(settings.get("permissions", effect))]),
  );
  const isNegation = (entry: string): boolean => entry.includes("(!");
  const hasAny = [...lists.values()].some((list) => list.some(isNegation));
  return (entry, effect) => {
    const list = hasAny ? (lists.get(effect) ?? []) : [];
    return list.slice(list.lastIndexOf(entry) + 1).filter(isNegation);
  };
}

/** They decide nothing, but an answer names those that would have applied. */
function rejectedStatements({ file, rejection }: Layer): Statement[] {
  return rejection === undefined
    ? []
    : statementsIn(file, (root) => readSettings(root)).map((each) => ({
        ...each,
        standing: "ignored",
        caveat: rejection,
      }));
}

/** Marks the entries and hooks of a layer, or of a skill, that a setting switches off. */
function asManaged(
  layers: readonly Layer[],
  layer: Layer | undefined,
): (statement: Statement) => Statement {
  const isManaged = layer?.level === "managed";
  const enforced = (key: string): string | undefined =>
    !isManaged && isEnforced(layers, key) ? key : undefined;
  // Only an administrator can switch an administrator's hooks off.
  const deciding = layers.filter(({ level }) => !isManaged || level === "managed");
  const switches: Partial<Record<Statement["form"], string | undefined>> = {
    entry: enforced("allowManagedPermissionRulesOnly"),
    hook:
      valueAt(deciding, "disableAllHooks")?.node.value === true
        ? "disableAllHooks"
        : enforced("allowManagedHooksOnly"),
  };
  return (statement) => {
    const key = statement.rank === HIDDEN_RANK ? undefined : switches[statement.form];
    return key
      ? { ...statement, standing: "ignored", caveat: `\`${key}\` switches it off` }
      : statement;
  };
}

/** A bare ask of the shell holds only for commands that leave the sandbox. */
function outsideSandbox(statement: Statement, [sandbox]: readonly Statement[]): Statement {
  const { effect, tool, matches } = statement;
  if (!sandbox || effect !== "ask" || tool !== "Bash" || matches) return statement;
  return {
    ...statement,
    matches: (request) => request.kind === "shell" && !sandbox.matches?.(request),
  };
}

/** This setting refuses a read outside the workspace, and asks for a command that might make one. */
function readFence(layers: readonly Layer[], inWorkspace: InWorkspace): Statement[] {
  const found = valuesAt(layers, "permissions", "blockReadsOutsideWorkingDirectories").find(
    ({ node }) => node.value === true,
  );
  if (!found) return [];
  const leaves = (request: Request): boolean => request.kind === "read" && !inWorkspace(request);
  return [
    builtIn(
      "deny",
      RANK.deny,
      { kind: "read" },
      "",
      (request) => request.tool !== "Bash" && leaves(request),
    ),
    builtIn(
      "ask",
      RANK.critical,
      { kind: "shell" },
      "",
      (request) =>
        leaves(request) ||
        hasMark(request, "too-complex", "unchecked", "subshell", "several-folders"),
    ),
  ].map((statement) => writtenAt(found, statement));
}
