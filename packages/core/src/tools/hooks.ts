// What the hooks of all tools have in common.
import {
  entriesOf,
  joinGroups,
  type Node,
  type Removal,
  unlessBroken,
} from "@agent-permissions/document";
import json from "@agent-permissions/parser-json";
import type { Request } from "../policy/call.js";
import type { StartedCommand, WrittenStatement } from "../policy/declaration.js";
import { EVERY_CALL, type Scope } from "../policy/scope.js";
import { valueSource } from "../policy/sources.js";
import type { Effect, Verdict } from "../policy/statement.js";
import { constantOutput } from "../shell/constant-output.js";

export interface Hook {
  readonly node: Node;
  readonly event: string;
  /** The entry that holds its matcher: its group or, in a flat list, the hook itself. */
  readonly group: Node;
  readonly matcher: string;
  /** Takes its group too, once that is empty. */
  readonly removal: Removal;
}

/** What a tool calls its own tools, in a hook's matcher. */
export interface ToolNames {
  readonly shell: readonly string[];
  readonly write: readonly string[];
}

/** The keys under which one tool or another writes a hook's command. */
export const COMMAND_KEYS = ["bash", "powershell", "command", "exec"];

/** The hooks of one event, whose entries are hooks or groups of them. */
export function hooksOf(event: Node | undefined): Hook[] {
  if (!event) return [];
  return joinGroups(
    event.items.map((group) => ({
      entries: (group.get("hooks")?.items ?? [group]).map((node) => ({
        node,
        event: event.name,
        group,
        matcher: group.get("matcher")?.string ?? "",
        removal: node.remove(),
      })),
      whenEmptied: () => group.remove(),
    })),
  );
}

/** For the tools that take no hook outside a group. */
export function groupedHooksOf(event: Node | undefined): Hook[] {
  return hooksOf(event).filter(({ node, group }) => node !== group);
}

/** The commands of every hook in a map of events. Any of them may start another agent. */
export function hookCommands(events: Node | undefined): StartedCommand[] {
  return (events?.members ?? [])
    .flatMap(({ items }) => items)
    .flatMap((entry) => entry.get("hooks")?.items ?? [entry])
    .flatMap((hook) =>
      COMMAND_KEYS.flatMap((key) => {
        const command = hook.get(key);
        if (!command?.text) return [];
        return { commandLine: command.text, path: command.path, args: entriesOf(hook.get("args")) };
      }),
    );
}

/** For files in which only the commands of the hooks are judged. */
export function readHookCommands(root: Node): StartedCommand[] {
  return hookCommands(root.get("hooks"));
}

/** What a command prints, as JSON. It is unknown unless the command always prints the same. */
export function hookOutput(command: string): Node | "unknown" | undefined {
  const output = constantOutput(command);
  if (output === undefined) return "unknown";
  // Most hooks print prose, and only the slow parser would tell that it is no JSON.
  return output.includes("{") ? unlessBroken(() => json.parseDocument(output).root) : undefined;
}

/** The first of `effects` that a command prints at one of `paths`. Nothing if it prints no answer. */
export function hookAnswer(
  command: string,
  paths: readonly (readonly string[])[],
  effects: readonly Effect[],
): Verdict | undefined {
  const output = hookOutput(command);
  if (output === "unknown") return output;
  return paths
    .map((path) => effects.find((effect) => effect === output?.get(...path)?.value))
    .find(Boolean);
}

/** A hook that runs before the calls which it `sees`, with its answer if that is known. */
export function writtenHook(
  command: Node,
  rank: number,
  sees: (request: Request) => boolean,
  effect: Verdict = "unknown",
): WrittenStatement {
  return {
    ...valueSource(command),
    effect,
    form: "hook",
    rank,
    scope: EVERY_CALL,
    isPartial: true,
    matches: sees,
    subject: "This hook",
    command: command.string,
    caveat:
      effect === "unknown"
        ? "the hook runs a program or asks a model, so its answer is not known in advance"
        : undefined,
  };
}

/**
 * Names the event in a hook's statement. An allow also gets its fix, and the widest scope that its
 * matcher `takes` in full. No fix writes `ask`, which some tools take for an error or a refusal.
 */
export function describedHook(
  statement: WrittenStatement,
  { event, removal }: Hook,
  { shell, write }: ToolNames,
  takes: (tool: string) => boolean,
): WrittenStatement {
  const described = { ...statement, subject: `This \`${event}\` hook` };
  if (statement.effect !== "allow") return described;
  const writes: Scope | undefined = write.some(takes) ? { kind: "write" } : undefined;
  const scope = shell.some(takes) ? EVERY_CALL : writes;
  return { ...described, ...(scope && { scope, isPartial: false }), fix: removal };
}

/** A hook's statement, with the hook. */
export interface Answered {
  readonly hook: Hook;
  readonly statement: WrittenStatement;
}

/** Leaves out each allow that a constant refusal with the same matcher, or with none, outranks. */
export function unrefused(answers: readonly Answered[]): WrittenStatement[] {
  const refusals = new Map<string, number>();
  for (const { hook, statement } of answers) {
    if (statement.effect !== "deny" || statement.standing) continue;
    refusals.set(hook.matcher, Math.max(statement.rank, refusals.get(hook.matcher) ?? -Infinity));
  }
  const isRefused = ({ hook, statement }: Answered): boolean =>
    statement.effect === "allow" &&
    ["", hook.matcher].some((matcher) => (refusals.get(matcher) ?? -Infinity) >= statement.rank);
  return answers.filter((each) => !isRefused(each)).map(({ statement }) => statement);
}
