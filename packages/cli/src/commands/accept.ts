import { dirname, resolve } from "node:path";
import {
  type AcceptedEntry,
  AcceptedList,
  hasExpired,
  isDay,
  isWithin,
  Project,
  sortedJson,
} from "@agent-permissions/core";
import { type RuleEntry, ruleNamed } from "@agent-permissions/eslint-plugin/engine";
import { deadIn, pathOf } from "../accept/prune.js";
import { Recorder, type Terms } from "../accept/record.js";
import { saveEntries } from "../accept/save.js";
import { defineCommand, type Invocation, type Values } from "../command.js";
import { Configs, PRESET_OPTION, ruleArgument } from "../config.js";
import { CommandError, EXIT, type ExitCode } from "../exit.js";
import { FIND_OPTIONS, findConfiguredFiles } from "../files/find.js";
import { skipNotes } from "../files/skip-notes.js";
import { type FileResult, isFault } from "../scan/result.js";

import { Scanner } from "../scan/scanner.js";
import { count, plain, print, shownPath, warn } from "../terminal.js";

const OPTIONS = {
  reason: { value: "text", description: "Why you are accepting these findings (required)" },
  until: { value: "YYYY-MM-DD", description: "The last day on which they are accepted" },
  rule: { value: "name", multiple: true, description: "Accept only this rule's findings" },
  preset: PRESET_OPTION,
  prune: { description: "Drop the entries that have expired or match no finding" },
  ...FIND_OPTIONS,
} as const;

export default defineCommand({
  options: OPTIONS,
  examples: [
    'accept --reason "Present before adoption"',
    'accept --reason "Runs in a throwaway VM" --until 2030-12-31 --rule no-unscoped-bash .claude',
    "accept --prune",
  ],
  run: (invocation) => (invocation.options.prune ? prune(invocation) : accept(invocation)),
});

async function accept({ paths, options, cwd }: Invocation<typeof OPTIONS>): Promise<ExitCode> {
  const project = new Project();
  const recorder = new Recorder(project, termsOf(options), cwd, paths);
  const picked = options.rule?.map(nameIn);
  const scanner = new Scanner(project, { ignoresComments: options.untrusted });

  const rules = options.rule?.map(pickedEntry);
  const found = findConfiguredFiles(paths, cwd, { ...options, rules });
  for (const unreadable of found.unreadable) scanner.noteUnreadable(unreadable);
  const unchecked: FileResult[] = [];
  for (const file of found.files) {
    const result = scanner.scan(file)?.result;
    if (!result) continue;
    if (result.messages.some(isFault)) unchecked.push(result);
    const messages = result.messages.filter(
      ({ problem }) => picked?.includes(problem?.rule.definition.name ?? "") ?? true,
    );
    recorder.add({ ...result, messages });
  }

  for (const { list, entries } of recorder.additions) {
    // A new entry replaces one that has expired, or whose grant now allows more.
    await saveEntries(list.path, (current) => [...current, ...entries]);
    report(`Accepted ${count(entries.length, "finding")} in ${shownPath(cwd, list.path)}`, entries);
  }
  if (recorder.additions.length === 0) print("There is nothing new to accept.");
  print(skipNotes(found.skipped, cwd).join("\n"));

  for (const { path, messages } of [...unchecked, ...scanner.failures]) {
    warn(`${shownPath(cwd, path)}: ${messages.find(isFault)?.message ?? ""}`);
  }
  if (scanner.failures.length > 0) return EXIT.failure;
  return unchecked.length > 0 ? EXIT.findings : EXIT.clean;
}

async function prune({ paths, options, cwd }: Invocation<typeof OPTIONS>): Promise<ExitCode> {
  if (options.reason ?? options.until ?? options.preset) {
    throw new CommandError("--prune takes no --reason, --until or --preset.");
  }
  const project = new Project();
  const picked = options.rule?.map(nameIn);
  const roots = (paths.length > 0 ? paths : ["."]).map((path) => resolve(cwd, path));
  const found = findConfiguredFiles(paths, cwd, options);
  const configs = new Configs(options, cwd, paths);
  const folders = [...roots, ...found.files.map(({ path }) => dirname(path))];
  const lists = new Map(
    folders
      .flatMap((folder) => AcceptedList.nearest(project, folder) ?? [])
      .map((list) => [list.path, list]),
  );

  let total = 0;
  for (const list of lists.values()) {
    const dead = new Set(
      list.entries
        .filter((entry) => roots.some((root) => isWithin(root, pathOf(list, entry))))
        .filter(({ rule }) => picked?.includes(rule) ?? true)
        .filter(deadIn(list, project, configs)),
    );
    if (dead.size === 0) continue;
    total += dead.size;
    // An entry that another run has renewed meanwhile is no longer equal, and stays.
    const dropped = new Set([...dead].map(sortedJson));
    await saveEntries(list.path, (current) =>
      current.filter((entry) => !dropped.has(sortedJson(entry))),
    );
    report(`Dropped ${count(dead.size, "entry", "entries")} from ${shownPath(cwd, list.path)}`, [
      ...dead,
    ]);
  }
  if (total === 0) print("There is nothing to prune.");
  return EXIT.clean;
}

function termsOf({ reason = "", until }: Values<typeof OPTIONS>): Terms {
  if (reason.trim() === "") throw new CommandError('Say why, with --reason "…".');
  if (until !== undefined && !isDay(until))
    throw new CommandError("--until takes a day, as YYYY-MM-DD.");
  if (hasExpired({ until })) throw new CommandError("The day given to --until has passed.");
  return { reason, until };
}

/** `--rule` may carry options, as it does for `scan`. */
function nameIn(argument: string): string {
  return ruleNamed(argument.replace(/=.*/s, "")).name;
}

function pickedEntry(argument: string): RuleEntry {
  return ruleArgument(argument.includes("=") ? argument : `${argument}=error`);
}

function report(heading: string, entries: readonly AcceptedEntry[]): void {
  const lines = entries.map(
    ({ file, rule, label }) => `- ${[file, rule, label].map(plain).join("  ")}`,
  );
  print([`${heading}:`, ...lines].join("\n"));
}
