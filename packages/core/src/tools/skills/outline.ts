// The simple commands of a script in a skill. ESLint asks for every fix on every run, so this
// visits much less of the syntax tree than `parseCommandLine` does.
import { LimitError } from "@agent-permissions/document";
import type { Command, SyntaxNode } from "unbash";
import { unbash } from "../../common/libraries.js";
import { RecentResults } from "../../common/memo.js";
import type { SimpleCommand, Word } from "../../shell/command-line.js";
import { parseScript } from "../../shell/script.js";
import { continuedLines, type Script } from "./scripts.js";

/** A word's `value` is worked out when it is first read, so test its `text` first. */
export type SkillCommand = Pick<SimpleCommand, "text" | "assignments" | "words"> &
  Pick<Script, "runsOnLoad">;

export interface Outline {
  readonly commands: readonly SkillCommand[];
  /** The names of the functions that it defines. */
  readonly functions: readonly string[];
  /** Whether a shell would accept all of it. */
  readonly isIntact: boolean;
}

/** Such as `<file>`, which a shell would take for two redirections, and `[options]`. */
const PLACEHOLDER =
  /<(?<!<<)[a-z][\w ./|:=,@#'-]{0,60}(?<! )>|\[(?<= \[)[\w-][\w ./|=<>"$-]{0,80}\]|\.{3}(?=\s|$)(?<= \.{3})/gi;
/** Such as `<skill-dir>/` and `$SKILL_ROOT/`, which all mean the same as `{baseDir}/`. */
const OWN_FOLDER =
  /(?:<|\$\{?|\{\{?)(?:this[ _-]|path[ _-]to[ _-])?skill(?:[ _-]?(?:base[ _-]?)?(?:dir|directory|root|path|folder))?(?:>|\}*)(?=\/)/gi;
const HERE_DOCUMENT = /<<-? ?["']?(\w+)[^]*?(?:\n[ \t]*\1\b|$)/g;
const SUBSTITUTION = /[$<>]\(|`/;

/** Skills share many scripts, and a repository often holds a copy of one skill for each tool. */
const recentScripts = new RecentResults<Outline>(2000);

/** One stray quote or bracket hides the rest of a script, so a broken one is read line by line. */
export function outlineOf(script: string): Outline {
  return recentScripts.get(script, () => {
    const text = script.replace(OWN_FOLDER, "{baseDir}").replace(PLACEHOLDER, "$$PLACEHOLDER");
    const whole = parsed(text);
    if (whole.isIntact || !text.includes("\n")) return whole;
    const lines = continuedLines(text.replace(HERE_DOCUMENT, "")).map(parsed);
    return {
      commands: lines.flatMap(({ commands }) => commands),
      functions: lines.flatMap(({ functions }) => functions),
      isIntact: false,
    };
  });
}

function parsed(text: string): Outline {
  const commands: SkillCommand[] = [];
  const functions: string[] = [];
  const { forEachChild } = unbash();
  const visit = (node: SyntaxNode): void => {
    if (node.type === "Word" && !SUBSTITUTION.test(node.text)) return;
    // A script in escaped backticks has offsets into a text of its own.
    if (node.type === "Script" && node.source !== undefined) return;
    if (node.type === "Function") functions.push(node.name.value);
    if (node.type === "Command") {
      const command = commandOf(node, text);
      if (node.name) commands.push(command);
      if (!SUBSTITUTION.test(command.text)) return;
    }
    forEachChild(node, visit);
  };
  try {
    const script = parseScript(text);
    visit(script);
    return { commands, functions, isIntact: !script.errors?.length };
  } catch (error) {
    // A script past the limits is no reason to refuse the file.
    if (error instanceof LimitError) return { commands, functions, isIntact: false };
    throw error;
  }
}

function commandOf({ pos, end, prefix, name, args }: Command, script: string): SkillCommand {
  const asWritten = ({ text }: Pick<Word, "text">): Word => ({ text, value: text });
  return {
    text: script.slice(pos, end),
    assignments: prefix.filter((node) => node.type === "Assignment").map(asWritten),
    words: name ? [name, ...args.map((arg) => (arg.type === "Word" ? arg : asWritten(arg)))] : [],
  };
}
