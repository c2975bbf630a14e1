import type { Command } from "../command.js";

export interface CommandEntry {
  readonly name: string;
  /** What follows the options in the usage line. */
  readonly operands: string;
  readonly summary: string;
  /** A run pays for its own command alone. */
  load(): Promise<{ readonly default: Command }>;
}

export const COMMANDS: readonly CommandEntry[] = [];
