import { fileURLToPath } from "node:url";
import type { Linter } from "eslint";
import { type Project, succeed } from "../support/packed.js";
import type { Files } from "../support/tree.js";

type Messages = Record<string, Linter.LintMessage[] | undefined>;

export interface Observed {
  preset: Messages;
  host: Messages;
  together: Messages;
  fixedTogether: Files;
  /** After the preset's `--fix` and then the host's. */
  fixedInTurn: Files;
}

export async function observe({ root }: Project): Promise<Observed> {
  const script = fileURLToPath(new URL("observe.js", import.meta.url));
  return JSON.parse(await succeed(root, process.execPath, [script]));
}

/** Libraries word and place the same parse error differently. */
const summarise = (messages: Linter.LintMessage[] = []) =>
  messages.map(({ fatal, ruleId, message, line, column }) =>
    fatal ? "parse error" : `${ruleId ?? message} at ${line}:${column}`,
  );

/**
 * How running the two configs together differs from running each alone, by kind. A host is clean
 * when nothing does: so every finding, disable comment and fix of both still works, and no rule of
 * the host reaches a file that it did not reach before.
 */
export function clashes({ preset, host, together, fixedTogether, fixedInTurn }: Observed) {
  const found: Record<string, string[]> = {};
  for (const path of Object.keys({ ...preset, ...host, ...together })) {
    const note = (kind: string, items: string[]) => {
      for (const item of items) (found[kind] ??= []).push(`${path}: ${item}`);
    };
    const [ours, theirs, both] = [preset, host, together].map((run) => summarise(run[path]));
    const isLost = (item: string) => !both.includes(item);
    // With the preset alone, ESLint reads the host's own code as plain JavaScript.
    const isAgentFile = !/\.[jt]s$/.test(path);

    if (isAgentFile) note("our findings lost", ours.filter(isLost));
    // Alone, the host does not know the rules that our disable comments name.
    const isOwn = (item: string) =>
      item !== "parse error" && !item.startsWith("agent-permissions/");
    note("host findings lost", theirs.filter(isOwn).filter(isLost));
    note(
      "new findings",
      both.filter((item) => !ours.includes(item) && !theirs.includes(item)),
    );
    if (path in fixedTogether && fixedTogether[path] !== fixedInTurn[path])
      note("fixed differently", [JSON.stringify([fixedTogether[path], fixedInTurn[path]])]);
  }
  return found;
}
