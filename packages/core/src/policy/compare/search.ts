// Searches for the calls on which one policy is wider than another.
import type { Call, CallKind, Place } from "../call.js";
import { outranks } from "../decide.js";
import { EVERY_CALL, includes } from "../scope.js";
import type { Statement } from "../statement.js";
import { changesBetween, distinct, keptStatements, reorderedPairs, widthOf } from "./changes.js";
import type { Site } from "./difference.js";
import { callsFrom, type Value } from "./edits.js";
import { ANY_WORD, examplesOf, kindsOf, knownCallsIn, spellingsOf } from "./examples.js";
import { explore, hasRegex, isAsScoped, isPatterned, mayOverlap } from "./explore.js";
import { type Counts, type Gain, Gains } from "./gains.js";
import type { Judge } from "./judge.js";

/** A statement for which no such call was found, though none is ruled out. */
export interface Doubt {
  readonly statement: Statement;
  readonly reason: "limits" | "built-in" | "condition";
}

export interface SearchOptions {
  readonly place: Place;
  readonly edited: readonly Value[];
  readonly counts: Counts;
  /** Whether what is written there is asked about. */
  readonly concerns: (site: Site) => boolean;
  /** If not, unusual spellings of a command are left out, and a long list of gains is cut short. */
  readonly isThorough: boolean;
}

/** Each call takes time in proportion to the whole policy. */
const MAX_UNTHOROUGH = 100;

/** The calls on which `wider` of the later policy may take the place of `stricter` of the earlier one. */
interface Region {
  /** Whichever of the two has changed. */
  readonly changed: Statement;
  readonly wider?: Statement;
  readonly stricter?: Statement;
}

/**
 * A call can only gain where a statement was added, removed or outranked. Each such statement is tried
 * on known calls and on examples of its pattern, then on all of its scope, class by class, and then on
 * what it shares with each rival. Each method tells whether it has found the statement's gain.
 */
export class GainSearch {
  readonly doubts: Doubt[] = [];
  readonly #gains: Gains;
  readonly #before: Judge;
  readonly #after: Judge;
  readonly #options: SearchOptions;
  /** For an unchanged statement of either policy, the same one in the other. */
  readonly #twins = new Map<Statement, Statement>();

  constructor(before: Judge, after: Judge, options: SearchOptions) {
    [this.#before, this.#after, this.#options] = [before, after, options];
    const { concerns, counts, edited } = options;
    const { added, removed, touched, loose } = changesBetween(
      before.statements,
      after.statements,
      edited,
    );
    const kept = keptStatements(before.statements, after.statements);
    this.#gains = new Gains(before, after, [...added, ...removed], counts);
    for (const { then, now } of kept)
      if (!touched.has(now)) this.#twins.set(then, now).set(now, then);

    const isChanged = (each: Statement): boolean => !this.#twins.has(each);
    for (const each of distinct(after.statements.filter(isChanged)))
      if (each.effect !== "deny" && concerns(each) && !this.#hasEnough()) this.#searchAdded(each);
    // What answers a prompt in a person's place lets more through, unless it refuses.
    for (const each of distinct(before.statements.filter(isChanged)))
      if (each.answersPrompts ? each.effect === "deny" : each.effect !== "allow")
        this.#searchRemoved(each);
    for (const [wider, stricter] of reorderedPairs(kept))
      if (concerns(wider) && !this.#tryKnown(stricter))
        this.#searchPair({ changed: wider, wider, stricter });
    this.#tryValues(loose.filter(concerns));
    // Other statements may lean on one that has gone, as a rule's exceptions do.
    if (this.#gains.size === 0)
      for (const each of [...added, ...removed].filter(concerns).slice(0, MAX_UNTHOROUGH))
        this.#tryOwn(each);
  }

  /** One for each cause. */
  get gains(): Gain[] {
    return this.#gains.all;
  }

  #hasEnough(): boolean {
    return !this.#options.isThorough && this.#gains.size >= MAX_UNTHOROUGH;
  }

  #searchAdded(wider: Statement): boolean {
    const isCovered = this.#before.statements.some((each) => standsFor(each, wider));
    return (
      (isCovered ? this.#tryOwn(wider) : this.#tryKnown(wider)) ||
      this.#explore({ changed: wider, wider }) ||
      this.#trySpellings(wider) ||
      this.#before.statements
        .filter((each) => areRivals(wider, each) && this.#mayMatter(each, wider))
        .some((stricter) => this.#searchPair({ changed: wider, wider, stricter }))
    );
  }

  #searchRemoved(stricter: Statement): boolean {
    const { concerns } = this.#options;
    const isFound =
      concerns(stricter) &&
      (this.#tryKnown(stricter) ||
        this.#explore({ changed: stricter, stricter }) ||
        this.#trySpellings(stricter));
    return (
      isFound ||
      this.#after.statements
        .filter((each) => concerns(stricter) || concerns(each))
        .filter((each) => areRivals(each, stricter) && this.#mayMatter(each, stricter))
        .some((wider) => this.#searchPair({ changed: stricter, wider, stricter }))
    );
  }

  /** One that outranks the changed statement, and is in both policies, decides their common calls alike. */
  #mayMatter(rival: Statement, changed: Statement): boolean {
    const twin = this.#twins.get(rival);
    const compete =
      !rival.answersPrompts && !changed.answersPrompts && rival.agent === changed.agent;
    return isPatterned(rival.scope) && !(twin && compete && outranks(twin, changed));
  }

  #searchPair(region: Required<Region>): boolean {
    const { changed, wider, stricter } = region;
    const rival = changed === wider ? stricter : wider;
    if (this.#tryOwn(rival, changed)) return true;
    // The examples of a wildcard stand for all of it, and a statement with no pattern takes nothing off.
    return (isPatterned(changed.scope) || hasRegex(rival.scope)) && this.#explore(region);
  }

  #explore(region: Region): boolean {
    const statements = [region.wider ?? [], region.stricter ?? []].flat();
    if (!statements.every((each) => isAsScoped(each) || isPatterned(each.scope))) return false;
    return kindsOf(region.changed.scope)
      .filter((kind) => statements.every(({ scope }) => kindsOf(scope).includes(kind)))
      .some((kind) => this.#exploreKind(kind, region, statements));
  }

  #exploreKind(
    kind: CallKind,
    { changed, wider, stricter }: Region,
    statements: readonly Statement[],
  ): boolean {
    const scopes = statements.map(({ scope }) => scope);
    const covering: Statement[] = [];
    const outcome = explore(kind, scopes, this.#options.place, (call) => {
      if (this.#gains.try(call, changed) || this.#gains.hasOneFor(changed)) return "found";
      const [before, after] = [this.#before.decide(call).by, this.#after.decide(call).by];
      if (!wider) return before.scope === stricter?.scope ? [after] : [before, after];
      const earlier = widthOf(before) >= widthOf(wider) ? [before] : [];
      covering.push(...earlier);
      return widthOf(after) < widthOf(wider) && outranks(after, wider)
        ? [...earlier, after]
        : earlier;
    });
    // A default for paths or hosts goes by where they lie. One for commands may go by any argument.
    const leansOnDefault =
      kind === "shell" &&
      changed === wider &&
      this.#gains.isChanged(changed) &&
      covering.some((each) => each.effect === "allow" && !isAsScoped(each)) &&
      !this.#before.statements.some((each) => replaces(changed, each));
    // A statement that is only beside a changed value has kept its pattern.
    if (!this.#gains.isChanged(changed) && !this.#twins.has(changed)) return outcome === "found";
    if (outcome === "too-large" || (outcome === "unexplained" && scopes.some(hasRegex)))
      this.doubts.push({ statement: changed, reason: "limits" });
    else if (outcome === "unexplained" && leansOnDefault)
      this.doubts.push({ statement: changed, reason: "built-in" });
    return outcome === "found";
  }

  #tryKnown(statement: Statement): boolean {
    const { place } = this.#options;
    const { scope } = statement;
    // A filter hides all but some of a server's tools, so each tool that any statement names is tried.
    const named = kindsOf(scope).includes("mcp")
      ? this.#serverScopes().filter((each) => mayOverlap(scope, each))
      : [];
    return (
      this.#gains.tryAll(knownCallsIn(scope, place), statement) ||
      this.#tryOwn(statement) ||
      named.some((each) => this.#gains.tryAll(examplesOf(each, place), statement))
    );
  }

  #tryOwn(statement: Statement, suspect = statement): boolean {
    return this.#gains.tryAll(examplesOf(statement.scope, this.#options.place), suspect);
  }

  #trySpellings(statement: Statement): boolean {
    const { place, isThorough } = this.#options;
    return (
      isThorough &&
      this.#gains.tryAll(
        examplesOf(statement.scope, place).slice(0, 1).flatMap(spellingsOf),
        statement,
      )
    );
  }

  #serverScopes(): Extract<Statement["scope"], { kind: "mcp" }>[] {
    return [...this.#before.statements, ...this.#after.statements].flatMap(({ scope }) =>
      scope.kind === "mcp" ? scope : [],
    );
  }

  #tryValues(values: readonly Value[]): void {
    const [first] = values;
    if (!first) return;
    const { place } = this.#options;
    const servers = [...new Set(this.#serverScopes().map(({ server }) => server))];
    for (const value of values) this.#gains.tryAll(callsFrom(value, servers, place), value);
    const tools = servers.map((name): Call => ({ kind: "mcp", target: `${name}/${ANY_WORD}` }));
    if (this.#gains.size === 0)
      this.#gains.tryAll([...knownCallsIn(EVERY_CALL, place), ...tools], first);
  }
}

function areRivals(wider: Statement, stricter: Statement): boolean {
  return widthOf(wider) > widthOf(stricter) && mayOverlap(wider.scope, stricter.scope);
}

/** Whether the earlier statement has the effect of the later one on all of its scope. */
function standsFor(earlier: Statement, later: Statement): boolean {
  return (
    earlier.effect === later.effect &&
    mayOverlap(earlier.scope, later.scope) &&
    isAsScoped(earlier) &&
    includes(earlier.scope, later.scope)
  );
}

/** Whether the earlier statement won every call that the later one wins, whichever default hid that. */
function replaces(later: Statement, earlier: Statement): boolean {
  return (
    earlier.tool === later.tool &&
    earlier.agent === later.agent &&
    !outranks(later, earlier) &&
    widthOf(earlier) >= widthOf(later) &&
    standsFor(earlier, later)
  );
}
