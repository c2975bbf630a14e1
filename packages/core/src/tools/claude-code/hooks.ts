import type { Node } from "@agent-permissions/document";
import { compileRegex, type Matcher } from "../../patterns/regex.js";
import { type Request, shellRequests } from "../../policy/call.js";
import { applies } from "../../policy/decide.js";
import type { StartedCommand, WrittenStatement } from "../../policy/declaration.js";
import { builtIn, type Verdict } from "../../policy/statement.js";
import { parseCommandLine } from "../../shell/command-line.js";
import {
  type Answered,
  describedHook,
  groupedHooksOf,
  type Hook,
  hookCommands,
  hookOutput,
  type ToolNames,
  writtenHook,
} from "../hooks.js";
import { claudeEntry, normalised } from "./grammar.js";
import { RANK } from "./ranks.js";
import { partOf } from "./shell/marks.js";

/** The events that can decide a call, with the places where their output gives the answer. */
const ANSWERS: ReadonlyMap<string, readonly (readonly string[])[]> = new Map([
  ["PreToolUse", [["hookSpecificOutput", "permissionDecision"], ["decision"]]],
  ["PermissionRequest", [["hookSpecificOutput", "decision", "behavior"]]],
]);

const VERDICTS = new Map<unknown, Verdict>([
  ["allow", "allow"],
  ["approve", "allow"],
  ["ask", "ask"],
  ["deny", "deny"],
  ["block", "deny"],
]);

const RANKS: Readonly<Record<Verdict, number>> = {
  allow: RANK.hook,
  unknown: RANK.unknownHook,
  ask: RANK.ask,
  deny: RANK.exactDeny,
};

interface Answer {
  readonly effect: Verdict;
  /** It does not name its event, and so is not acted on. */
  readonly isMislabelled?: boolean | undefined;
}

/** A tool that writes its hooks as Claude Code does. */
export interface HookHost extends ToolNames {
  readonly name: string;
}

const CLAUDE_CODE: HookHost = {
  name: "Claude Code",
  shell: ["Bash", "PowerShell"],
  write: ["Write", "Edit"],
};

export function readHooks(hooks: Node | undefined): (WrittenStatement | StartedCommand)[] {
  if (!hooks) return [];
  return [
    ...hookCommands(hooks),
    ...hookAnswers(hooks, CLAUDE_CODE).map(({ statement }) => statement),
  ];
}

export function hookAnswers(hooks: Node | undefined, host: HookHost): Answered[] {
  return [...ANSWERS.keys()]
    .flatMap((event) => groupedHooksOf(hooks?.get(event)))
    .flatMap((hook) => {
      const statement = hookStatement(hook, host);
      return statement ? { hook, statement } : [];
    });
}

function hookStatement(hook: Hook, host: HookHost): WrittenStatement | undefined {
  const { node, event, matcher } = hook;
  const command = node.get("command");
  const answer = answerOf(command?.string ?? "", event);
  // Nothing waits for a hook that runs in the background.
  if (!answer || node.get("async")?.value === true) return undefined;
  const { effect, isMislabelled = false } = answer;
  const takes = toolMatcher(matcher);
  const condition = node.get("if")?.string;
  const answersPrompts = event === "PermissionRequest";
  const sees = (request: Request): boolean =>
    !isMislabelled && takes(toolNameOf(request)) && (!condition || meets(condition, request));
  const statement: WrittenStatement = {
    ...writtenHook(command ?? node, answersPrompts ? RANK.hookAnswer : RANKS[effect], sees, effect),
    answersPrompts,
    ...(isMislabelled && {
      caveat: `${host.name} acts on it only once its \`hookEventName\` names the event`,
    }),
  };
  return describedHook(statement, hook, host, (tool) => condition === undefined && takes(tool));
}

/** A list of names is exact. Anything else is a regex, which may match a part of the name. */
function toolMatcher(matcher: string): Matcher {
  if (matcher === "" || matcher === "*") return () => true;
  if (!/^[\w|, -]+$/.test(matcher)) return (tool) => compileRegex(matcher).matches(tool);
  return (tool) => matcher.split(/[|,]/).some((name) => name.trim() === tool);
}

function toolNameOf(request: Request): string {
  return request.kind === "mcp"
    ? `mcp__${normalised(request.server)}__${normalised(request.name)}`
    : (request.tool ?? "");
}

/** `condition` is an entry. One part that it matches runs the hook for the whole line. */
function meets(condition: string, request: Request): boolean {
  const part = partOf(request);
  const requests = part ? shellRequests(part.line) : [request];
  return claudeEntry(condition, "ask").some((meaning) =>
    requests.some((each) => applies({ ...builtIn("ask", 0, meaning.scope, ""), ...meaning }, each)),
  );
}

/** Nothing, for a hook that only prints something else. */
function answerOf(command: string, event: string): Answer | undefined {
  const root = hookOutput(command);
  if (root === "unknown")
    return { effect: event === "PreToolUse" && alwaysBlocks(command) ? "deny" : "unknown" };
  const effect = ANSWERS.get(event)
    ?.map((path) => VERDICTS.get(root?.get(...path)?.value))
    .find(Boolean);
  const specific = root?.get("hookSpecificOutput");
  const isMislabelled = specific && specific.get("hookEventName")?.value !== event;
  return effect && { effect, isMislabelled };
}

/** Exit code 2 blocks the call. A message may come first. */
function alwaysBlocks(command: string): boolean {
  if (!/\bexit 2;?\s*$/.test(command) || command.includes("||")) return false;
  const { commands } = parseCommandLine(command);
  return commands
    .slice(0, -1)
    .every(({ words }) => /^(?:echo|printf)$/.test(words[0]?.value ?? ""));
}
