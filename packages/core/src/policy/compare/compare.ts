// Whether a policy lets through any call that another one did not.
import { groupBy } from "../../common/collections.js";
import type { SourceFile } from "../../common/source-file.js";
import { holdsSecret } from "../../secrets/mask.js";
import type { Place } from "../call.js";
import type { Decision } from "../decide.js";
import type { Policy, Statement } from "../statement.js";
import { changesBetween } from "./changes.js";
import {
  type Comparison,
  comparisonOf,
  type Difference,
  type Site,
  siteKey,
  type Witness,
} from "./difference.js";
import { editedValues, type Value } from "./edits.js";
import { isPatterned } from "./explore.js";
import type { Gain } from "./gains.js";
import { Judge } from "./judge.js";
import { type Doubt, GainSearch } from "./search.js";
import { doubtSummary, summaryOf } from "./summaries.js";
import { type View, viewsOf } from "./views.js";

export interface ComparedPolicy extends Policy {
  /** The files that it was loaded from. They show the changes that no statement spells out. */
  readonly files?: readonly SourceFile[] | undefined;
}

/**
 * Both policies must have been loaded for `place`. With `only`, it looks at what the files at those paths bring about,
 * as for a skill whose project's settings have been compared already.
 */
export function compare(
  before: ComparedPolicy,
  after: ComparedPolicy,
  place: Place,
  only?: readonly string[],
): Comparison {
  const concerns = ({ file }: Site): boolean =>
    !only || (file !== undefined && only.includes(file.path));
  const values = editedValues(before.files ?? [], after.files ?? []);
  // An entry that the tool ignores explains its value too, and the searches do not see such entries.
  const edited = changesBetween(before.statements, after.statements, values).loose;
  const found: Difference[] = [];
  const doubts = unjudged(before, after, edited).filter(({ statement }) => concerns(statement));

  for (const [index, view] of viewsOf(before, after, place).entries()) {
    const [earlier, later] = [new Judge(view.before), new Judge(view.after)];
    // Values name calls, and not the tools that make none.
    const options = { place, concerns, edited: view.describe ? [] : edited };
    const forward = new GainSearch(earlier, later, {
      ...options,
      counts: (then, now, call) =>
        widens(then, now) &&
        !isOfNewChoice(view, then, now) &&
        !earlier.asksOnlyForAllowedWrite(call),
      isThorough: true,
    });
    const backward = new GainSearch(later, earlier, {
      ...options,
      counts: (now, then) => narrows(now, then) && !isOfNewChoice(view, now, then),
      isThorough: false,
    });
    found.push(
      ...forward.gains.map((gain) => ({
        ...difference(
          isShown(gain) ? "wider" : "unknown",
          summaryOf(gain, view, false),
          gain.cause,
        ),
        witness: index === 0 && isShown(gain) ? witnessOf(gain) : undefined,
      })),
      ...backward.gains.map((gain) =>
        difference("narrower", summaryOf(gain, view, true), gain.cause),
      ),
      ...backward.doubts
        .filter(({ statement }) => statement.file)
        .map(({ statement }) =>
          difference(
            "narrower",
            `Some calls may be taken away with ${statement.subject}.`,
            statement,
          ),
        ),
    );
    doubts.push(...forward.doubts);
  }
  const unknown = doubts.map((doubt) =>
    difference("unknown", doubtSummary(doubt), doubt.statement),
  );
  return comparisonOf(oneForEachSite([...found, ...unknown.filter(({ file }) => file)]));
}

function difference(
  relation: Difference["relation"],
  summary: string,
  site: Site | undefined,
): Difference {
  return { relation, summary, file: site?.file, range: site?.range };
}

/** A refusal that nobody wrote may give way to a prompt, or to what the tool allows by itself. */
function widens(before: Decision, after: Decision): boolean {
  if (before.by.isSideEffect)
    return before.verdict === "deny" && after.by.file !== undefined && after.verdict !== "ask";
  return after.verdict !== "ask" || before.by.file !== undefined;
}

/** `after` is the stricter decision here. */
function narrows(after: Decision, before: Decision): boolean {
  return before.verdict !== "ask" || (after.by.file !== undefined && !after.by.isSideEffect);
}

/** A program had its defaults before its first file came, so they settle nothing that was unknown. */
function isOfNewChoice({ hasOtherChoices }: View, ...sides: readonly Decision[]): boolean {
  return (
    hasOtherChoices === true &&
    sides.every(({ by }) => !by.file) &&
    sides.some(({ verdict }) => verdict === "unknown")
  );
}

/** Whether the gain is certain, or at least a written grant or the end of a written deny. */
function isShown({ before, after }: Gain): boolean {
  if (before.verdict === "unknown") return before.by.form !== "hook" && !isUnjudged(before.by);
  if (after.verdict !== "unknown") return true;
  if (after.by.file)
    return after.by.form === "mode" || (!isUnjudged(after.by) && after.by.form !== "hook");
  return before.verdict === "deny" && before.by.file !== undefined;
}

/** It must be safe to print as it is, or `can` could not confirm it. */
function witnessOf({
  call,
  before: { verdict: before },
  after: { verdict: after },
}: Gain): Witness | undefined {
  const isKnown = after !== "unknown" && before !== after;
  return isKnown && !holdsSecret(call.target) ? { ...call, before, after } : undefined;
}

/** Such as a pattern that had to be widened. What a server says of its own tools is no such case. */
function isUnjudged({ effect, form, scope }: Statement): boolean {
  return effect === "unknown" && form === "entry" && scope.kind !== "mcp";
}

/** The changed statements whose calls no scope describes, so that no search can clear them. */
function unjudged(before: Policy, after: Policy, edited: readonly Value[]): Doubt[] {
  const inForce = ({ statements }: Policy): Statement[] =>
    statements.filter(({ standing, file }) => file && standing !== "ignored");
  const { added, removed } = changesBetween(inForce(before), inForce(after), edited);
  const bySite = groupBy([...added, ...removed], siteKey);
  const hasCondition = (statement: Statement): boolean =>
    statement.form === "entry" &&
    statement.scope.kind !== "mcp" &&
    bySite
      .get(siteKey(statement))
      ?.every(({ isPartial, scope }) => isPartial && !isPatterned(scope)) === true;
  const mayWiden = [
    ...added.filter(({ effect }) => effect !== "deny" && effect !== "ask"),
    ...removed.filter(({ effect }) => effect !== "allow"),
  ];
  // Such an entry is known to be an allow, so the search covers the most that it can do.
  const isAllow = (statement: Statement): boolean =>
    statement.effect === "unknown" &&
    bySite.get(siteKey(statement))?.some(({ effect }) => effect === "allow") === true;
  return mayWiden
    .filter((each) => !isAllow(each))
    .filter((each) => isUnjudged(each) || hasCondition(each))
    .map((statement) => ({ statement, reason: "condition" }));
}

/** A widening says all about its place. One with a witness is found first. */
function oneForEachSite(differences: readonly Difference[]): Difference[] {
  return [...groupBy(differences, ({ file }) => file).values()].flatMap((inFile) =>
    [...groupBy(inFile, siteKey).values()].flatMap((own) =>
      comparisonOf(own).differences.slice(0, 1),
    ),
  );
}
