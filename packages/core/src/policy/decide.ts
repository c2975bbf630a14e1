// Applies precedence, for every tool. Each tool expresses its own through the ranks of its
// statements.
import { memoize, RecentResults } from "../common/memo.js";
import type { Call, Check, Request } from "./call.js";
import { EVERY_CALL, inScope } from "./scope.js";
import { builtIn, type Policy, type Statement, type Verdict } from "./statement.js";

export interface Decision {
  readonly verdict: Verdict;
  readonly by: Statement;
  /** The part of the call that decided. */
  readonly request: Request;
}

/**
 * Where `unknown` ranks. If every part of a call must pass, an unknown part may turn out to be
 * denied, so it is stricter than `ask`. If any one way to make the call is enough, an unknown way
 * may turn out to be allowed, so it is wider than `ask`.
 */
const STRICTNESS: readonly Verdict[] = ["allow", "ask", "unknown", "deny"];
const WIDTH: readonly Verdict[] = ["deny", "ask", "unknown", "allow"];

const UNDECIDED = builtIn(
  "unknown",
  -Infinity,
  EVERY_CALL,
  "What the tool does with this call is not known.",
);

/** A policy's statements as they hold for each of its named agents. */
const statementsAs = memoize<readonly Statement[], RecentResults<readonly Statement[]>>(
  () => new RecentResults(100),
);

export function decide({ statements, check }: Policy, call: Call): Decision {
  const decideCheck = (each: Check): Decision => {
    if ("all" in each) return extreme(each.all.map(decideCheck), STRICTNESS);
    if ("any" in each) return extreme(each.any.map(decideCheck), WIDTH);
    if ("inTurn" in each) {
      const steps = each.inTurn.map(decideCheck);
      return steps.find(({ verdict }) => verdict !== "allow") ?? extreme(steps, STRICTNESS);
    }
    if ("asAgent" in each) {
      const own = statementsAs(statements).get(each.asAgent, (agent) =>
        statements.map((statement) =>
          statement.agent === agent ? { ...statement, agent: undefined } : statement,
        ),
      );
      return decide({ statements: own, check: () => each.check }, call);
    }
    return decideRequest(statements, each);
  };
  return decideCheck(check(call));
}

/** A statement in the one shape that all have, which makes trying thousands of requests much faster. */
interface Candidate extends Pick<Statement, "tool" | "matches" | "scope"> {
  readonly statement: Statement;
  readonly answersPrompts: boolean;
}

/** The statements in force for the main agent, each before those that it outranks. */
const candidatesIn = memoize((statements: readonly Statement[]): Candidate[] =>
  statements
    .filter(({ standing, agent }) => !standing && !agent)
    .sort((one, other) => Number(outranks(other, one)) - Number(outranks(one, other)))
    .map((statement) => {
      const { tool, matches, scope, answersPrompts = false } = statement;
      return { statement, tool, matches, scope, answersPrompts };
    }),
);

export function decideRequest(statements: readonly Statement[], request: Request): Decision {
  const candidates = candidatesIn(statements);
  const highest = (answersPrompts: boolean): Statement | undefined =>
    candidates.find((each) => each.answersPrompts === answersPrompts && applies(each, request))
      ?.statement;
  const winner = highest(false) ?? UNDECIDED;
  const by = (winner.effect === "ask" ? highest(true) : undefined) ?? winner;
  return { verdict: by.effect, by, request };
}

export function applies(
  { tool, matches, scope }: Pick<Statement, "tool" | "matches" | "scope">,
  request: Request,
): boolean {
  if (tool !== undefined && request.tool !== undefined && tool !== request.tool) return false;
  return matches ? matches(request) : inScope(scope, request);
}

export function outranks(one: Statement, other: Statement): boolean {
  if (one.rank !== other.rank) return one.rank > other.rank;
  return STRICTNESS.indexOf(one.effect) > STRICTNESS.indexOf(other.effect);
}

/**
 * The decision whose verdict comes last in `order`. At a tie it prefers one from a file, which
 * tells the user more than a built-in default.
 */
function extreme(decisions: readonly Decision[], order: readonly Verdict[]): Decision {
  const weightOf = ({ verdict, by }: Decision): number =>
    2 * order.indexOf(verdict) + (by.file ? 1 : 0);
  return decisions.reduce((best, each) => (weightOf(each) > weightOf(best) ? each : best));
}
