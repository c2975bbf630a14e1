// One `[[rule]]` table of a policy file, as the calls that it matches.
import { type Node, stringsOf } from "@agent-permissions/document";
import { compileRegex, needsBacktracking, WIDENED } from "../../patterns/regex.js";
import type { Request } from "../../policy/call.js";
import { applies } from "../../policy/decide.js";
import { builtIn, type Effect } from "../../policy/statement.js";
import type { Meaning } from "../reading.js";
import { commandsStarting, serverTools, SHELL, toolNamed } from "./grammar.js";

/** What a rule says besides its effect, which decides how closely Gemini CLI looks at a command. */
export interface ShellTraits {
  readonly hasPattern?: boolean;
  readonly allowsRedirection?: boolean;
  readonly allowsSubstitution?: boolean;
}

/** One of the tools or prefixes that a rule lists. `entry` spells it as in `tools.allowed`. */
export interface Target {
  readonly entry: string;
  readonly meanings: readonly (Meaning & ShellTraits)[];
}

export const EFFECTS = new Map<unknown, Effect>([
  ["allow", "allow"],
  ["ask_user", "ask"],
  ["deny", "deny"],
]);

const MODE_NAMES = ["default", "autoEdit", "yolo", "plan"];
const MAX_PATTERN_LENGTH = 2048;

/** One rule that fails this makes Gemini CLI skip its whole file. */
export function isWellFormed(rule: Node): boolean {
  const priority = rule.get("priority")?.value;
  return (
    rule.get("toolName") !== undefined &&
    EFFECTS.has(rule.get("decision")?.value) &&
    typeof priority === "number" &&
    /^\d{1,3}$/.test(String(priority)) &&
    stringsOf(rule.get("modes")).every((mode) => MODE_NAMES.includes(mode))
  );
}

/** Whether a rule counts in an interactive run in `mode`. */
export function countsIn(rule: Node, mode: string): boolean {
  const modes = stringsOf(rule.get("modes"));
  return rule.get("interactive")?.value !== false && (modes.length === 0 || modes.includes(mode));
}

export function targetsOf(rule: Node): Target[] {
  const isSet = (...keys: string[]): boolean => keys.some((key) => rule.get(key)?.value === true);
  const traits = {
    allowsRedirection: isSet("allowRedirection", "allow_redirection"),
    allowsSubstitution: isSet("allowCommandSubstitution", "allow_command_substitution"),
  };
  const prefixes = stringsOf(rule.get("commandPrefix")).filter(Boolean);
  if (prefixes.length > 0) {
    return prefixes.map((prefix) => ({
      entry: `${SHELL}(${prefix})`,
      meanings: [{ ...commandsStarting(prefix), ...traits }],
    }));
  }
  return toolsOf(rule).map(({ entry, meanings }) => ({
    entry,
    meanings: meanings
      .flatMap((meaning) => withPattern({ ...meaning, ...traits }, rule))
      .flatMap((meaning) => (rule.get("toolAnnotations") ? forSomeServerTools(meaning) : meaning)),
  }));
}

function toolsOf(rule: Node): Target[] {
  const tools = stringsOf(rule.get("toolName"));
  const server = rule.get("mcpName")?.string;
  if (server === undefined) return tools.map((entry) => ({ entry, meanings: toolNamed(entry) }));
  return (tools.length > 0 ? tools : ["*"]).map((name) => {
    const entry = server === "*" && name === "*" ? "mcp_*" : `mcp_${server}_${name}`;
    if (name === "*") return { entry, meanings: [serverTools(server)] };
    return {
      entry,
      meanings: entry.includes("*") ? [] : [{ scope: { kind: "mcp", server, name } }],
    };
  });
}

/** What a server says of its tools, and what they are called with, stands in no file. */
function forSomeServerTools(meaning: Meaning): Meaning[] {
  const { scope } = meaning.scope.kind === "any" ? serverTools("*") : meaning;
  const caveat = "it depends on the call's arguments, or on how the server describes the tool";
  return scope.kind === "mcp" ? [{ scope, effect: "unknown", isPartial: true, caveat }] : [];
}

/** Gemini CLI refuses such a regex, though its engine would match it in linear time. */
function repeatsRepetition(source: string): boolean {
  const inner = /\([^()*+?{]*[*+?{]/.exec(source);
  return inner !== null && /\)[*+?{]/.test(source.slice(inner.index + inner[0].length));
}

function withPattern(meaning: Meaning, rule: Node): (Meaning & ShellTraits)[] {
  const commandRegex = rule.get("commandRegex")?.string;
  const written = commandRegex ?? rule.get("argsPattern")?.string;
  if (!written) return [meaning];
  if (
    written.length > MAX_PATTERN_LENGTH ||
    needsBacktracking(written) ||
    repeatsRepetition(written)
  ) {
    return [{ ...meaning, standing: "ignored", caveat: "Gemini CLI refuses the rule's regex" }];
  }
  const { matches, isExact, search } = compileRegex(
    commandRegex ? String.raw`\x00"command":"(?:${written})` : written,
  );
  const doubt: Partial<Meaning> = isExact ? {} : { effect: "unknown", caveat: WIDENED };
  const narrowed = { ...meaning, ...doubt, hasPattern: true };
  if (meaning.scope.kind === "shell") {
    const takes = (command: string): boolean => matches(serialised({ command }));
    const [before = "", after = ""] = serialised({ command: "*" }).split("*");
    const framed = search && { ...search, frame: [before, after] as const };
    const regex = { source: written, isExact, matches: takes, search: framed };
    return [{ ...narrowed, scope: { kind: "shell", commands: { regex } } }];
  }
  const whole = { ...builtIn("allow", 0, meaning.scope, ""), ...meaning };
  const takes = (request: Request): boolean =>
    request.kind !== "mcp" && applies(whole, request) && matches(serialised(argumentsOf(request)));
  const onServers = commandRegex ? [] : forSomeServerTools(meaning);
  return [{ ...narrowed, isPartial: true, matches: takes }, ...onServers];
}

function argumentsOf(request: Request): Record<string, string> {
  if (request.kind === "read" || request.kind === "write") return { file_path: request.absolute };
  return { [request.kind === "shell" ? "command" : "prompt"]: request.target };
}

/** The text that a pattern is searched in: JSON, with a NUL on both sides of each member. */
function serialised(args: Record<string, string>): string {
  return JSON.stringify(args).replace(/^\{(.*)\}$/s, "{\0$1\0}");
}
