// What people will notice once the fixes are made.
import {
  fetchesAnyHost,
  isSetting,
  type Setting,
  takesEveryCommand,
  writesWholeProject,
} from "@agent-permissions/core";
import type { Problem } from "@agent-permissions/eslint-plugin/engine";
import { count, fitted } from "../terminal.js";
import type { Fixes } from "./fix.js";

/** Items beyond this many are only counted. `--fix-dry-run` shows every edit. */
const MAX_NAMED = 3;

interface Loss {
  readonly files: Set<string>;
  readonly subjects: Set<string>;
}

/**
 * In the order in which they are printed. `…` stands for the entries or settings that were removed.
 */
const CALLS = {
  shell: "shell commands that no entry lists",
  write: "writes to paths that no entry lists",
  fetch: "searches, and fetches from hosts that no entry lists",
  read: "reads outside the project",
  narrowed: "commands that … allowed and that no entry lists",
  other: "calls that … allowed",
  servers: "starting the project's MCP servers",
  tasks: "tasks that run when the folder is opened",
  // A narrower sandbox or mount may stop a call without asking anybody.
  sandbox: "commands that need more than the sandbox permits, unless it blocks them",
  network: "network access from the sandbox, unless it blocks that",
  folder: "access to …, unless it is blocked outright",
} as const;

type Calls = keyof typeof CALLS;

const SETTINGS: Record<Setting["setting"], Calls | undefined> = {
  "all-project-servers": "servers",
  "automatic-tasks": "tasks",
  "never-ask": "sandbox",
  "sandbox-off": "sandbox",
  "sandbox-network": "network",
  folder: "folder",
  "readable-path": "folder",
  // Their fixes change where requests go and which tools exist, and add no prompt.
  endpoint: undefined,
  "unfiltered-server": undefined,
};

export class Consequences {
  readonly #prompts = new Map<Calls, Loss>();
  readonly #refusals = new Map<Calls, Loss>();
  readonly #closedBots = new Set<string>();

  /** `name` is the file's path as it is shown. */
  add(name: string, { resolved, isUnattended, closedBots }: Fixes): void {
    for (const bot of closedBots) this.#closedBots.add(`${name}: ${bot}`);
    for (const problem of resolved) {
      const calls = lostCalls(problem);
      if (!calls) continue;
      const losses = isUnattended ? this.#refusals : this.#prompts;
      const loss = losses.get(calls) ?? { files: new Set(), subjects: new Set() };
      losses.set(calls, loss);
      loss.files.add(name);
      loss.subjects.add(problem.data.subject ?? "");
    }
  }

  lines(isDryRun: boolean): string[] {
    const [will, can] = isDryRun ? ["would then", "could then"] : ["will now", "can"];
    return [
      ...listed(`These ${will} prompt:`, described(this.#prompts)),
      ...listed(
        `Nobody answers a prompt in a workflow, so these ${will} be refused:`,
        described(this.#refusals),
      ),
      ...listed(`Strangers ${can} no longer use:`, [...this.#closedBots]),
    ];
  }
}

/**
 * The kind of call that a fix takes away. There is none if the grant had no effect, or the fix
 * repaired a restriction.
 */
function lostCalls({ declaration }: Problem): Calls | undefined {
  if (!declaration || declaration.standing) return undefined;
  if (isSetting(declaration)) return SETTINGS[declaration.setting];
  const { effect, form, scope } = declaration;
  if (effect !== "allow") return undefined;
  if (form !== "entry") return "other";
  if (takesEveryCommand(scope)) return "shell";
  if (writesWholeProject(scope)) return "write";
  if (declaration.isDiskWide && scope.kind === "read") return "read";
  if (declaration.derive) return "narrowed";
  return fetchesAnyHost(scope) ? "fetch" : "other";
}

function described(losses: ReadonlyMap<Calls, Loss>): string[] {
  return Object.entries(CALLS).flatMap(([calls, phrase]) => {
    const loss = losses.get(calls as Calls);
    if (!loss) return [];
    const where = loss.files.size > MAX_NAMED ? count(loss.files.size, "file") : someOf(loss.files);
    return `${phrase.replace("…", () => someOf(loss.subjects))}, in ${where}`;
  });
}

function someOf(names: ReadonlySet<string>): string {
  const named = [...names].slice(0, MAX_NAMED);
  if (names.size > MAX_NAMED) named.push(`${names.size - MAX_NAMED} more`);
  const last = named.pop() ?? "";
  return named.length > 0 ? `${named.join(", ")} and ${last}` : last;
}

function listed(heading: string, items: readonly string[]): string[] {
  if (items.length === 0) return [];
  return ["", ...fitted(heading), ...items.flatMap((item) => fitted(item, "  - ", "    "))];
}
