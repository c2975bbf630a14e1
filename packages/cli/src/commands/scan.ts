import { statSync } from "node:fs";
import { resolve } from "node:path";
import { Locations, Project } from "@agent-permissions/core";
import { choose, defineCommand, type Invocation, type Values } from "../command.js";
import { Configs, type ConfiguredFile, PRESET_OPTION, ruleArgument } from "../config.js";
import { CommandError, EXIT } from "../exit.js";
import type { Discovery, FoundFile } from "../files/discover.js";
import { FIND_OPTIONS, findConfiguredFiles } from "../files/find.js";
import { skipNotes } from "../files/skip-notes.js";
import { manualPath } from "../manual.js";
import { PROGRAM } from "../program.js";
import { tuneForFiles } from "../scan/compiler.js";
import { Progress } from "../scan/progress.js";
import type { Format } from "../scan/result.js";
import { type FixMode, Scanner } from "../scan/scanner.js";
import { Tally } from "../scan/tally.js";
import { SERVER_OPTIONS, serverChoices } from "../snapshot/options.js";
import { count, fitted, paint, print, shownPath, warn } from "../terminal.js";

const FORMATS: Record<string, () => Promise<Format>> = {
  pretty: () => import("../scan/formats/pretty.js"),
  json: () => import("../scan/formats/json.js"),
  sarif: () => import("../scan/formats/sarif.js"),
  github: () => import("../scan/formats/github.js"),
  gitlab: () => import("../scan/formats/gitlab.js"),
};

const OPTIONS = {
  preset: PRESET_OPTION,
  rule: { value: "name=level", multiple: true, description: "Set a rule to off, warn or error" },
  format: {
    short: "f",
    value: "name",
    description: `The output: ${Object.keys(FORMATS).join(", ")} (default: pretty)`,
  },
  fix: { description: "Apply the fixes, which only take access away" },
  "fix-dry-run": { description: "Print the fixes as a diff, and write nothing" },
  "max-warnings": { value: "number", description: "Fail if there are more warnings than this" },
  "no-inline-config": { description: "Ignore eslint comments in the files" },
  "no-accepted": { description: "Report accepted findings too" },
  ...FIND_OPTIONS,
  user: { description: "Check your own settings and those that an administrator manages" },
  "system-root": {
    value: "folder",
    description: "With --user, look for managed settings below this folder",
  },
  dotfiles: {
    description: "Treat the files as a user's own settings, as in a repository of dotfiles",
  },
  live: {
    description: "Start the MCP servers, after asking, and check the tools that they have now",
  },
  ...SERVER_OPTIONS,
} as const;

export default defineCommand({
  options: OPTIONS,
  examples: [
    "scan",
    "scan --fix --rule no-unscoped-web=off .claude",
    "scan --user",
    "scan --untrusted ~/Downloads/some-skill",
    "scan --format sarif > agent-permissions.sarif",
  ],
  async run({ paths, options, cwd }) {
    const { format = "pretty" } = options;
    const [mode, maxWarnings] = [fixModeOf(options), maxWarningsOf(options)];
    const distrust = {
      ignoresComments: options["no-inline-config"] ?? options.untrusted,
      ignoresAccepted: options["no-accepted"] ?? options.untrusted,
    };
    const formatter = (await choose("format", format, FORMATS)()).default(cwd);
    const diff = mode === "dry-run" ? await import("../scan/diff.js") : undefined;
    // A format for programs has standard output to itself, so the summary goes to standard error.
    const tell = format === "pretty" ? print : warn;

    const locations = new Locations({ cwd, systemRoot: systemRootOf(options, cwd) });
    const project = new Project({ brief: true, locations });
    const found = await findFiles({ paths, options, cwd }, project);
    const { files } = found;
    await tuneForFiles(files.length);
    const unasked = await askServers(project, files, options, cwd);
    const scanner = new Scanner(project, distrust, mode);
    for (const unreadable of found.unreadable) scanner.noteUnreadable(unreadable);
    const tally = new Tally();
    const notes = skipNotes(found.skipped, cwd);
    if (files.length + found.skipped.length + found.unreadable.length === 0)
      notes.push(
        `No agent files were found; each tool's files are listed in ${manualPath("tools.md")}`,
      );
    const consequences =
      mode === "none" ? undefined : new (await import("../scan/consequences.js")).Consequences();
    const progress = new Progress(files.length);

    for (const file of files) {
      progress.advance();
      const scanned = scanner.scan(file);
      if (!scanned) continue;
      const { result, change, fixes, refusal } = scanned;
      formatter.add(result);
      tally.addFile(scanned);
      if (fixes) consequences?.add(shownPath(cwd, file.path), fixes);
      if (diff && change) {
        progress.clear();
        tell(`${diff.diffOf(shownPath(cwd, file.path), ...change)}\n`);
      }
      if (refusal) notes.push(`${shownPath(cwd, file.path)} was not fixed: ${refusal}.`);
    }
    progress.clear();
    for (const failure of scanner.failures) {
      formatter.add(failure);
      tally.addFailure(failure);
    }

    // `suggest` reads neither a user's own files nor the servers.
    if (tally.hasSuggestions && !(options.user ?? options.dotfiles ?? options.live))
      notes.unshift(`Some findings have suggested edits: \`${PROGRAM} suggest\` lists them.`);
    const hasTooMany = tally.warnings > maxWarnings;
    if (hasTooMany) notes.push(`Too many warnings: at most ${maxWarnings} are allowed.`);
    if (unasked > 0)
      notes.push(
        `${count(unasked, "server or file", "servers or files")} could not be asked for tools.`,
      );
    print(
      formatter.finish((note) => notes.push(note)),
      formatter,
    );
    const nextStep = format === "pretty" && tally.nextStep(mode, !options.user);
    tell(
      [
        ...fitted(tally.headline).map((line) => paint("bold", line)),
        ...[...tally.notes(mode), ...notes].flatMap((note) => fitted(note, "", "  ")),
        ...(consequences?.lines(mode === "dry-run") ?? []),
        ...(nextStep ? ["", ...fitted(nextStep)] : []),
      ].join("\n"),
    );
    if (scanner.failures.length + unasked > 0) return EXIT.failure;
    return tally.errors > 0 || hasTooMany ? EXIT.findings : EXIT.clean;
  },
});

async function findFiles(
  { paths, options, cwd }: Invocation<typeof OPTIONS>,
  project: Project,
): Promise<Discovery<ConfiguredFile>> {
  const choices = {
    ...options,
    rules: options.rule?.map(ruleArgument),
    settings: options.dotfiles && { dotfiles: true },
  };
  if (!options.user) return findConfiguredFiles(paths, cwd, choices, project);
  if (paths.length > 0)
    throw new CommandError("--user takes no paths. For a folder of dotfiles, use --dotfiles.");
  if (options.live) throw new CommandError("Use --user or --live, not both.");
  const { findUserFiles } = await import("../files/user-files.js");
  return new Configs(choices, cwd, [], project).apply(findUserFiles(project.locations));
}

function systemRootOf(options: Values<typeof OPTIONS>, cwd: string): string | undefined {
  const given = options["system-root"];
  if (given === undefined) return undefined;
  if (!options.user) throw new CommandError("--system-root needs --user.");
  const root = resolve(cwd, given);
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory())
    throw new CommandError(`There is no folder "${given}".`);
  return root;
}

/** Gives the number of failures. */
async function askServers(
  project: Project,
  files: readonly FoundFile[],
  options: Values<typeof OPTIONS>,
  cwd: string,
): Promise<number> {
  if (!options.live) {
    const stray = Object.keys(SERVER_OPTIONS).find((name) => name in options);
    if (stray) throw new CommandError(`--${stray} needs --live.`);
    return 0;
  }
  const { askLive } = await import("../scan/live.js");
  return askLive(project, { ...serverChoices(options), paths: files.map(({ path }) => path), cwd });
}

function fixModeOf(options: Values<typeof OPTIONS>): FixMode {
  if (!options["fix-dry-run"]) return options.fix ? "write" : "none";
  if (options.fix) throw new CommandError("Use --fix or --fix-dry-run, not both.");
  return "dry-run";
}

/** As in ESLint, -1 is no limit. */
function maxWarningsOf({ "max-warnings": limit = "-1" }: Values<typeof OPTIONS>): number {
  if (!/^(?:\d+|-1)$/.test(limit)) throw new CommandError("--max-warnings takes a whole number.");
  return limit === "-1" ? Infinity : Number(limit);
}
