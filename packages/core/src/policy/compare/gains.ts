// Tries calls on two policies, and keeps the clearest gain for each cause.
import { groupBy } from "../../common/collections.js";
import { holdsSecret } from "../../secrets/mask.js";
import type { Call } from "../call.js";
import type { Decision } from "../decide.js";
import type { Statement } from "../statement.js";
import { widthOf } from "./changes.js";
import { siteKey } from "./difference.js";
import type { Value } from "./edits.js";
import type { Judge } from "./judge.js";

/** A call that the later policy lets further than the earlier one. */
export interface Gain {
  readonly call: Call;
  readonly before: Decision;
  readonly after: Decision;
  /** The statement or the value whose change explains it. */
  readonly cause: Statement | Value | undefined;
}

/** Whether a wider decision counts. */
export type Counts = (before: Decision, after: Decision, call: Call) => boolean;

export class Gains {
  readonly #gains = new Map<string, Gain>();
  readonly #before: Judge;
  readonly #after: Judge;
  readonly #counts: Counts;
  /** By scope, since `decide` may hand back a copy of a statement. */
  readonly #changed: ReadonlyMap<Statement["scope"], readonly Statement[]>;

  /** `changed` are the statements that only one of the policies has. */
  constructor(before: Judge, after: Judge, changed: readonly Statement[], counts: Counts) {
    [this.#before, this.#after, this.#counts] = [before, after, counts];
    this.#changed = groupBy(changed, ({ scope }) => scope);
  }

  get all(): Gain[] {
    return [...this.#gains.values()];
  }

  get size(): number {
    return this.#gains.size;
  }

  hasOneFor(cause: Statement): boolean {
    return this.#gains.has(siteKey(cause.file && cause));
  }

  tryAll(calls: readonly Call[], suspect: Statement | Value): boolean {
    return calls.some((call) => this.try(call, suspect));
  }

  /** Records the call if it gains. It settles `suspect` unless its gain is another statement's alone. */
  try(call: Call, suspect: Statement | Value): boolean {
    const [before, after] = [this.#before.decide(call), this.#after.decide(call)];
    if (widthOf(after.by) <= widthOf(before.by) || !this.#counts(before, after, call)) return false;
    const { verdict } = after;
    const isOpen = verdict === "ask" || verdict === "unknown";
    if (isOpen && widthOf(this.#after.decideDespite(verdict, call).by) <= widthOf(before.by))
      return false;
    const written = [after.by, before.by].filter(({ file }) => file);
    const cause =
      written.find((each) => this.isChanged(each)) ?? (suspect.file ? suspect : written[0]);
    const gain = { call, before, after, cause };
    const known = this.#gains.get(siteKey(cause));
    if (!known || clarityOf(gain) > clarityOf(known)) this.#gains.set(siteKey(cause), gain);
    const isOwn =
      !suspect.file ||
      siteKey(cause) === siteKey(suspect) ||
      written.some((each) => siteKey(each) === siteKey(suspect));
    return clarityOf(gain) > 0 && (isOwn || known !== undefined);
  }

  isChanged({ scope, range, subject }: Statement): boolean {
    return (
      this.#changed.get(scope)?.some((each) => each.range === range && each.subject === subject) ===
      true
    );
  }
}

/** A call with a known verdict on both sides shows most, and one that now runs unasked more still. */
function clarityOf({ call, before, after }: Gain): number {
  if (before.verdict === "unknown" || after.verdict === "unknown" || holdsSecret(call.target))
    return 0;
  return before.verdict === after.verdict ? 1 : after.verdict === "allow" ? 3 : 2;
}
