import { PROGRAM } from "../program.js";
import { count } from "../terminal.js";
import { type FileResult, isFault, type Message } from "./result.js";
import type { FixMode, Scanned } from "./scanner.js";

const CORRECT_FILES = "Next: correct the files that could not be checked, and scan again.";

/** The totals of a scan. */
export class Tally {
  errors = 0;
  warnings = 0;
  #files = 0;
  #fixable = 0;
  #changed = 0;
  #disabled = 0;
  #accepted = 0;
  #unchecked = 0;
  #stale = 0;
  #hasFailures = false;
  #hasSuggestions = false;

  addFile({ result, change, refusal }: Scanned): void {
    this.#files++;
    if (change) this.#changed++;
    if (!refusal)
      this.#fixable += result.messages.filter(({ problem }) => problem?.isFixable).length;
    // Computing a suggestion is slow, so this stops at the first one and does not count them.
    this.#hasSuggestions ||=
      !refusal && result.messages.some(({ problem }) => problem?.suggestions().length);
    this.#add(result);
  }

  addFailure(failure: FileResult): void {
    this.#hasFailures = true;
    this.#add(failure);
  }

  #add({ messages, disabled, accepted }: FileResult): void {
    const errors = messages.filter(({ severity }) => severity === 2).length;
    this.errors += errors;
    this.warnings += messages.length - errors;
    this.#unchecked += messages.filter(isFault).length;
    this.#stale += messages.filter(needsSnapshot).length;
    this.#disabled += disabled.length;
    this.#accepted += accepted.length;
  }

  get headline(): string {
    const found =
      this.errors + this.warnings > 0
        ? `${count(this.errors, "error")} and ${count(this.warnings, "warning")}`
        : "no findings";
    return `${count(this.#files, "file")} checked: ${found}.`;
  }

  get hasSuggestions(): boolean {
    return this.#hasSuggestions;
  }

  /** What to do about the findings, if there are any. `canAccept` is false for files outside a project. */
  nextStep(mode: FixMode, canAccept: boolean): string | undefined {
    const findings = this.errors + this.warnings;
    // This comes first, because nothing is fixed while the accepted findings cannot be read.
    if (this.#hasFailures) return CORRECT_FILES;
    if (mode === "none" && this.#fixable > 0)
      return "Next: add --fix-dry-run to see the fixes, then --fix to make them.";
    if (mode === "dry-run" && this.#changed > 0)
      return "Next: run this with --fix in place of --fix-dry-run.";
    if (findings === 0) return undefined;
    if (this.#unchecked === findings) return CORRECT_FILES;
    if (this.#stale === findings)
      return `Next: run \`${PROGRAM} snapshot\` to record the tools that the servers have now.`;
    const accept = canAccept ? `, or record those that you keep with \`${PROGRAM} accept\`` : "";
    return `Next: narrow the grants by hand, starting with the first${accept}.`;
  }

  notes(mode: FixMode): string[] {
    const notes: [amount: number, noun: string, rest: string][] = [
      [this.#changed, "file", mode === "write" ? "fixed." : "would be changed by --fix."],
      [mode === "none" ? this.#fixable : 0, "finding", "can be fixed with --fix."],
      [this.#disabled, "finding", "hidden by comments (--no-inline-config shows them)."],
      [this.#accepted, "finding", "hidden as accepted (--no-accepted shows them)."],
    ];
    return notes.flatMap(([amount, noun, rest]) =>
      amount > 0 ? [`${count(amount, noun)} ${rest}`] : [],
    );
  }
}

function needsSnapshot({ problem }: Message): boolean {
  return problem?.rule.definition.name === "require-fresh-snapshot" && !problem.isFault;
}
