// Hooks as Gemini CLI and its forks write them. One that runs before a tool can stop it, and approves nothing.
import type { Node } from "@agent-permissions/document";
import { compileRegex } from "../../patterns/regex.js";
import {
  type Call,
  type Check,
  type Place,
  type Request,
  type ShellRequest,
  usualCheck,
} from "../../policy/call.js";
import type { WrittenStatement } from "../../policy/declaration.js";
import { EVERY_CALL } from "../../policy/scope.js";
import { builtIn, type Effect, type Statement } from "../../policy/statement.js";
import { parseCommandLine } from "../../shell/command-line.js";
import { type Answered, groupedHooksOf, hookAnswer, writtenHook } from "../hooks.js";

export interface HookEvent {
  readonly rank: number;
  /** Where a hook's output holds its answer, and the answers that count. */
  readonly paths: readonly (readonly string[])[];
  readonly effects: readonly Effect[];
}

export interface GeminiHook extends Answered {
  /** Whether it runs for a tool with these names. Its regex may match any part of the first. */
  readonly runsFor: (names: readonly string[]) => boolean;
}

/** Leaves out the hooks that always print something other than an answer. */
export function answeringHooks(event: Node, { rank, paths, effects }: HookEvent): GeminiHook[] {
  return groupedHooksOf(event).flatMap((hook) => {
    const matcher = hook.matcher.trim();
    const runsFor = (names: readonly string[]): boolean =>
      matcher.split("|").some((each) => each === "*" || names.includes(each.trim())) ||
      compileRegex(matcher).matches(names[0] ?? "");
    const command = hook.node.get("command");
    const effect = hookAnswer(command?.string ?? "", paths, effects);
    if (!effect) return [];
    const statement: WrittenStatement = {
      ...writtenHook(command ?? hook.node, rank, isBeforeTool, effect),
      subject: `This \`${event.name}\` hook`,
    };
    return { hook, statement, runsFor };
  });
}

/** A call through `tool`: first its rules, for which `lineRequests` splits a command line, and then its hooks. */
export function checkWithHooks(
  call: Call,
  tool: string,
  place: Place,
  lineRequests: (whole: ShellRequest) => Request[],
): Check {
  const { kind, target } = call;
  const line: ShellRequest | undefined =
    kind === "shell"
      ? { kind, tool, target, line: parseCommandLine(target), command: undefined }
      : undefined;
  const whole = line ?? { ...usualCheck(call, place), tool };
  const beforeTool = { ...whole, isBeforeTool: true };
  return { inTurn: [line ? { all: lineRequests(line) } : whole, beforeTool] };
}

export function isBeforeTool(request: Request): boolean {
  return "isBeforeTool" in request;
}

/** Decides that step if no hook does. `rank` is that of the hooks. */
export function passesHooks(rank: number): Statement {
  return builtIn("allow", rank - 1, EVERY_CALL, "No hook stops the call.", isBeforeTool);
}
