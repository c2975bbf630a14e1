// The narrow entries that replace a wide one in a skill's list of tools.
import { lazy } from "@agent-permissions/document";
import { memoize, RecentResults } from "../../common/memo.js";
import type { SourceFile } from "../../common/source-file.js";
import {
  namesWideRoot,
  openCommandsOf,
  takesEveryCommand,
  writesWholeProject,
} from "../../policy/breadth.js";
import { shellRequests } from "../../policy/call.js";
import { applies } from "../../policy/decide.js";
import type { WrittenStatement } from "../../policy/declaration.js";
import { riskyCall } from "../../policy/risks/commands.js";
import { sensitivityOf } from "../../policy/risks/sensitive-paths.js";
import { includes } from "../../policy/scope.js";
import { holdsSavedSecret } from "../../secrets/saved.js";
import { parseCommandLine } from "../../shell/command-line.js";
import type { Meaning } from "../reading.js";
import { commandsIn } from "./commands.js";
import { readInstructions } from "./markdown.js";
import { pathsWrittenIn } from "./paths.js";
import { shellEntries, type Speller, verbatimEntries } from "./shell-entries.js";
import type { CommandStart, ToolList } from "./syntax.js";

const WHOLE_PROJECT = "./**";

/** GitHub Copilot loads the skills in its own folders, and also Claude Code's. */
const COPILOT_FOLDER = /[/\\]\.(?:github|agents)[/\\]skills[/\\]/;
const SHARED_FOLDER = /[/\\]\.(?:github|agents|claude)[/\\]skills[/\\]/;

/** A skill that names more paths than this writes all over the project. */
const MAX_PATHS = 8;
/** Each wide entry is compared with the whole list, so in a longer one they are only removed. */
const MAX_WIDE_ENTRIES = 100;

const MAX_RECENT_ENTRIES = 4000;

/** A file's instructions are read once, for all its lists and entries. */
const instructionsOf = memoize(({ text }: SourceFile) => readInstructions(text));

export class Narrowing {
  readonly #file: SourceFile;
  readonly #list: ToolList;
  readonly #present: readonly WrittenStatement[];

  /** The shell entries that a fix takes away. Of two that cover a command, the earlier keeps it. */
  readonly #wide = lazy(() => {
    const wide = this.#present.filter(
      (each) => !each.standing && each.scope.kind === "shell" && isTooWide(each),
    );
    const isUnscoped = ({ scope }: WrittenStatement): boolean => takesEveryCommand(scope);
    return [...wide.filter(isUnscoped), ...wide.filter((each) => !isUnscoped(each))];
  });

  readonly #commandsOfWide = lazy(() =>
    commandsIn(instructionsOf(this.#file), this.#wide().map(fixedStart)),
  );

  constructor(file: SourceFile, list: ToolList, present: readonly WrittenStatement[]) {
    this.#file = file;
    this.#list = list;
    this.#present = present;
  }

  /** Entries of the tool `name`, for the commands that the file runs under `old`. */
  commands(old: WrittenStatement, name: string): string[] {
    const wide = this.#wide();
    if (wide.length > MAX_WIDE_ENTRIES && !takesEveryCommand(old.scope)) return [];
    // An entry is not among the wide ones if only a rule's options report it.
    const position = wide.indexOf(old);
    const start = fixedStart(old);
    const commands = (
      position === -1 ? commandsIn(instructionsOf(this.#file), [start]) : this.#commandsOfWide()
    ).filter(({ text }) => text.includes(start));
    const speller = this.#speller(old, name);
    const passedOver = new Set([old, ...(position === -1 ? [] : wide.slice(position))]);
    const scoped = this.#missing(
      shellEntries(commands, this.#file, this.#list, speller),
      this.#present.filter((each) => each.scope.kind === "shell" && !passedOver.has(each)),
    );
    // A wider entry does not make one of these needless.
    const verbatim = verbatimEntries(commands, this.#list, speller).filter(
      (text) => !this.#present.some(({ entry }) => entry?.value === text),
    );
    return [...new Set([...scoped, ...verbatim])];
  }

  /** Entries of the tool `name`, for the paths that the file writes. */
  paths(name: string, mayNameProject: boolean): string[] {
    const list = this.#list;
    const entryFor = (path: string): string => `${name}(${path})`;
    const named = pathsWrittenIn(instructionsOf(this.#file)).filter(
      (path) => (list.takesGlobs || !path.includes("*")) && fitMeaning(entryFor(path), list),
    );
    const wholeProject = mayNameProject && list.takesGlobs ? [WHOLE_PROJECT] : [];
    const paths = named.length > 0 && named.length <= MAX_PATHS ? named : wholeProject;
    return this.#missing(
      paths.filter((path) => !list.isProtected?.(path)).map(entryFor),
      this.#present.filter(
        (each) =>
          each.scope.kind === "write" && !isTooWide(each) && !writesWholeProject(each.scope),
      ),
    );
  }

  #speller(old: WrittenStatement, name: string): Speller {
    const list = this.#list;
    const isUnscoped = takesEveryCommand(old.scope);
    const hasColon = ({ entry }: WrittenStatement): boolean =>
      entry?.value.endsWith(":*)") === true;
    // Copilot knows only the form with a colon, so it must not gain one where the old entry had none.
    const usesColon = isUnscoped
      ? COPILOT_FOLDER.test(this.#file.path) || this.#present.some(hasColon)
      : hasColon(old);
    const isHiddenFromCopilot = !isUnscoped && !usesColon && SHARED_FOLDER.test(this.#file.path);
    const verdicts = new RecentResults<boolean>(MAX_RECENT_ENTRIES);
    const spell: Speller["spell"] = (start) => {
      // To Copilot, a program with its subcommand takes any arguments.
      if (isHiddenFromCopilot && start.isExact && start.words.length <= 2) return undefined;
      const entry = `${name}(${list.commandPattern(start, usesColon)})`;
      const isFit = verdicts.get(`${start.isExact} ${entry}`, () => {
        const meaning = fitMeaning(entry, list);
        // Some tools read every entry as the start of a command.
        if (!meaning || (start.isExact && openCommandsOf(meaning.scope))) return false;
        return isUnscoped || isNarrower(meaning, start, old, list);
      });
      return isFit ? entry : undefined;
    };
    return { spell, keepsDangerous: !isUnscoped };
  }

  /** The entries that are not in the list, and that neither one of `others` nor one of them covers. */
  #missing(entries: readonly string[], others: readonly WrittenStatement[]): string[] {
    const written = new Set(this.#present.map(({ entry }) => entry?.value));
    const wanted = [...new Set(entries)].flatMap((text) => {
      const meaning = fitMeaning(text, this.#list);
      return meaning ? { text, meaning } : [];
    });
    const rivals = wanted.map(({ meaning }) => meaning);
    return wanted
      .filter(
        ({ text, meaning }) =>
          !written.has(text) &&
          !others.some((other) => !other.standing && covers(other, meaning)) &&
          !rivals.some(
            (rival) => rival !== meaning && covers(rival, meaning) && !covers(meaning, rival),
          ),
      )
      .map(({ text }) => text);
  }
}

/** Text that every command under an entry holds, such as `python3`. It may be empty. */
const fixedStart = memoize(
  ({ scope }: Meaning): string =>
    /^[\w-]*/.exec(openCommandsOf(scope)?.words?.[0] ?? "")?.[0] ?? "",
);

function covers(outer: Meaning, inner: Meaning): boolean {
  return (
    fixedStartsAgree(outer, inner) &&
    outer.tool === inner.tool &&
    includes(outer.scope, inner.scope)
  );
}

/** Spares most pairs the comparison of their patterns. */
function fixedStartsAgree(outer: Meaning, inner: Meaning): boolean {
  return fixedStart(inner) === "" || fixedStart(inner).startsWith(fixedStart(outer));
}

/** Whether a new entry approves less than the old one, as the tool itself matches them. */
function isNarrower(
  meaning: Meaning,
  { assignments, words }: CommandStart,
  old: WrittenStatement,
  { isUnchecked }: ToolList,
): boolean {
  if (!covers(old, meaning) || covers(meaning, old)) return false;
  const line = parseCommandLine([...assignments, ...words].join(" "));
  return (
    !isUnchecked?.(line.commands[0]?.words.map(({ value }) => value) ?? []) &&
    !old.stillAsks?.(line.text) &&
    shellRequests(line).every((request) => applies(old, request))
  );
}

/** The same entries are tried for skill after skill. */
const meaningsUnder = memoize<ToolList["grammar"], RecentResults<Meaning | undefined>>(
  () => new RecentResults(MAX_RECENT_ENTRIES),
);

/** What a new entry means. Nothing if the tool skips it, or if any rule reports it, opt-in or not. */
function fitMeaning(entry: string, { grammar }: ToolList): Meaning | undefined {
  return meaningsUnder(grammar).get(entry, () => {
    const meanings = grammar(entry, "allow");
    const isUnfit = (meaning: Meaning): boolean =>
      isTooWide(meaning) || riskyCall(meaning, "broad") !== undefined;
    return meanings.some(isUnfit) || holdsSavedSecret(entry) ? undefined : meanings[0];
  });
}

/** Whether a rule that is on by default reports it, or the tool skips it. */
function isTooWide(meaning: Meaning): boolean {
  const { scope, standing, guardrails } = meaning;
  if (standing || namesWideRoot(scope)) return true;
  if (scope.kind === "write")
    return scope.glob === undefined || sensitivityOf(scope.glob, guardrails) !== undefined;
  return (
    takesEveryCommand(scope) ||
    (["dangerous", "escape"] as const).some((risk) => riskyCall(meaning, risk))
  );
}
