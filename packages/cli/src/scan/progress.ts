import { isTerminal, write } from "../output.js";

/** A run that is over sooner shows nothing. In milliseconds, as is the next. */
const QUIET_START = 1000;
const INTERVAL = 100;

const ERASE_LINE = "\r\u001b[K";

/** One line on standard error that counts the files of a long run. Only a terminal gets it. */
export class Progress {
  readonly #total: number;
  #done = 0;
  #due = Date.now() + QUIET_START;
  #isShown = false;

  constructor(total: number) {
    this.#total = total;
  }

  /** Call this before each file. */
  advance(): void {
    this.#done++;
    const now = Date.now();
    if (now < this.#due) return;
    if (process.env.TERM === "dumb" || !isTerminal("stderr")) {
      this.#due = Infinity;
      return;
    }
    write("stderr", `${ERASE_LINE}Checking file ${this.#done} of ${this.#total}…`);
    this.#isShown = true;
    this.#due = now + INTERVAL;
  }

  /** Call this before anything else is printed. */
  clear(): void {
    if (this.#isShown) write("stderr", ERASE_LINE);
    this.#isShown = false;
  }
}
