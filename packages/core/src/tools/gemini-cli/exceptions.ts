// What Gemini CLI does in place of a rule's own effect, on some of the calls that the rule decides.
import { takesWholeServer } from "../../policy/breadth.js";
import type { Place, Request } from "../../policy/call.js";
import { applies } from "../../policy/decide.js";
import { builtIn, type Effect, type Statement, type Verdict } from "../../policy/statement.js";
import { writesBuildFile } from "./built-ins.js";
import { hasPattern, isScreened, OBJECTIONS, type Rule } from "./commands.js";
import { isKnownSafe } from "./screening.js";

/** Of two rules with one priority the first decides, so each ranks this much below the one before. */
const STEP = 1e-6;

interface Exception {
  readonly effect: Effect;
  readonly kind: "shell" | "write" | "fetch";
  readonly subject: string;
  readonly holds: (request: Request) => boolean;
}

const OVERRULED_BY: Partial<Record<Verdict, Effect>> = { deny: "allow", allow: "ask" };

export function inOrder(rules: readonly Rule[]): Rule[] {
  return rules.map((rule, index) => ({ ...rule, rank: rule.rank - index * STEP }));
}

/** A rule for every tool was seen to win over a rule for a whole server, though that outranks it. */
export function aboveBlanketRule(rule: Rule, blanket: Rule): Rule {
  if (rule.effect !== OVERRULED_BY[blanket.effect] || !takesWholeServer(rule.scope)) return rule;
  const caveat =
    "in tests, such an entry had no effect when another rule covered all tools, and the reason is not known";
  return { ...rule, effect: "unknown", caveat, isSideEffect: true };
}

/**
 * Each ranks just above its rule, and below every rule that outranks that one. `offered` are the
 * rules with a pattern that keep their tool on offer.
 */
export function exceptionsTo(
  rule: Rule,
  place: Place,
  editsFreely: boolean,
  offered: readonly Rule[],
): Statement[] {
  if (rule.standing || rule.agent) return [];
  const exceptions = [
    ...(rule.effect === "allow" ? promptsDespite(rule, editsFreely) : []),
    ...(rule.effect === "ask" && !hasPattern(rule) ? [safeCommands(rule, place, editsFreely)] : []),
    ...(editsFreely
      ? EDITS_OVER_ACP.filter(({ kind }) => isSkippedOverAcp(rule, kind, offered))
      : []),
  ];
  return exceptions
    .filter(({ kind }) => rule.scope.kind === kind || rule.scope.kind === "any")
    .map(({ effect, kind, subject, holds }) =>
      builtIn(
        effect,
        rule.rank + STEP / 2,
        { kind },
        subject,
        (request) => request.kind === kind && applies(rule, request) && holds(request),
      ),
    );
}

function promptsDespite(rule: Rule, editsFreely: boolean): Exception[] {
  return [
    ...OBJECTIONS.map(({ subject, holds }): Exception => ({
      effect: "ask",
      kind: "shell",
      subject,
      holds: (request) => request.kind === "shell" && holds(request, rule, editsFreely),
    })),
    {
      effect: "ask",
      kind: "write",
      subject: "Gemini CLI asks before it changes a build file.",
      holds: writesBuildFile,
    },
  ];
}

function safeCommands(rule: Rule, place: Place, editsFreely: boolean): Exception {
  return {
    effect: "allow",
    kind: "shell",
    subject:
      "Gemini CLI does not ask if the line is a single read-only command that stays in the project.",
    holds: (request) =>
      request.kind === "shell" &&
      isScreened(request) &&
      isKnownSafe(request.line, place) &&
      !OBJECTIONS.some(({ holds }) => holds(request, rule, editsFreely)),
  };
}

/** A deny with no pattern still holds, since it takes the tool away, unless a higher rule keeps it on offer. */
function isSkippedOverAcp(rule: Rule, kind: Exception["kind"], offered: readonly Rule[]): boolean {
  if (rule.form !== "entry" || rule.effect === "allow" || rule.effect === "unknown") return false;
  return (
    rule.effect === "ask" ||
    hasPattern(rule) ||
    offered.some(({ scope, rank }) => scope.kind === kind && rank > rule.rank)
  );
}

const EDITS_OVER_ACP = (["write", "fetch"] as const).map((kind): Exception => ({
  effect: "allow",
  kind,
  subject:
    "In `auto_edit` mode, Gemini CLI skips all rules for writes and fetches when it runs inside an editor.",
  holds: (request) => !writesBuildFile(request),
}));
