import type { Command } from "../command.js";

export interface CommandEntry {
  readonly name: string;
  /** What follows the options in the usage line. */
  readonly operands: string;
  readonly summary: string;
  /** Loads the command only when it is run, which keeps start-up fast. */
  load(): Promise<{ readonly default: Command }>;
}

export const COMMANDS: readonly CommandEntry[] = [
  {
    name: "scan",
    operands: "[paths…]",
    summary: "Find the settings that let an agent do too much, and narrow them",
    load: () => import("./scan.js"),
  },
  {
    name: "suggest",
    operands: "[paths…]",
    summary: "List, preview and apply the edits that --fix leaves to you",
    load: () => import("./suggest.js"),
  },
  {
    name: "can",
    operands: "<shell|read|write|fetch|mcp> <targets…>",
    summary: "Tell whether an agent may make a call without asking, and why",
    load: () => import("./can.js"),
  },
  {
    name: "diff",
    operands: "<before> [after]",
    summary: "Compare two revisions or folders by what their agents can do",
    load: () => import("./diff.js"),
  },
  {
    name: "explain",
    operands: "[paths…]",
    summary: "Show what each agent can do, and what limits it",
    load: () => import("./explain.js"),
  },
  {
    name: "accept",
    operands: "[paths…]",
    summary: "Record the findings that you have decided to keep",
    load: () => import("./accept.js"),
  },
  {
    name: "doctor",
    operands: "[paths…]",
    summary: "Find the agent files that your ESLint config skips",
    load: () => import("./doctor.js"),
  },
  {
    name: "snapshot",
    operands: "[folder]",
    summary: "Record the tools of the project's MCP servers in a lockfile",
    load: () => import("./snapshot.js"),
  },
];
