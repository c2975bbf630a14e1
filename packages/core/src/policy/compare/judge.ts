import type { Call } from "../call.js";
import { decide, type Decision } from "../decide.js";
import type { Policy, Statement } from "../statement.js";

/** Such a statement wins some ties that an allow would lose. */
const TIE_BREAK = 1e-9;

/** A policy that remembers its decisions, since many are asked for more than once. */
export class Judge {
  /** Those that the tool applies. */
  readonly statements: readonly Statement[];
  readonly #check: Policy["check"];
  readonly #decisions = new Map<string, Decision>();
  readonly #yielding: { ask?: Statement[]; unknown?: Statement[] } = {};

  constructor({ statements, check }: Policy) {
    this.statements = statements.filter(({ standing }) => !standing);
    this.#check = check;
  }

  decide(call: Call): Decision {
    const key = `${call.kind} ${call.target}`;
    const decision =
      this.#decisions.get(key) ?? decide({ statements: this.statements, check: this.#check }, call);
    this.#decisions.set(key, decision);
    return decision;
  }

  /**
   * Whether a command asks by default only because it writes a file, which the agent may write
   * with its own tools anyway.
   */
  asksOnlyForAllowedWrite(call: Call): boolean {
    const { verdict, by, request } = this.decide(call);
    if (call.kind !== "shell" || request.kind !== "write" || verdict !== "ask" || by.file)
      return false;
    if (this.decide({ kind: "write", target: request.absolute }).verdict !== "allow") return false;
    const write: Statement = {
      ...by,
      effect: "allow",
      rank: by.rank + TIE_BREAK,
      matches: (each) => each.kind === "write" && each.absolute === request.absolute,
    };
    const statements = [...this.statements, write];
    return decide({ statements, check: this.#check }, call).verdict === "allow";
  }

  /** The decision if each statement of that effect gave way. Another part of the call may still stop it. */
  decideDespite(effect: "ask" | "unknown", call: Call): Decision {
    const statements = (this.#yielding[effect] ??= this.statements.map((each): Statement =>
      each.effect === effect ? { ...each, effect: "allow", rank: each.rank + TIE_BREAK } : each,
    ));
    return decide({ statements, check: this.#check }, call);
  }
}
