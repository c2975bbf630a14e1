// The ways in which the agent may write a command that a skill shows, each of which needs an entry.
import { basename, dirname, join } from "node:path";
import type { SourceFile } from "../../common/source-file.js";
import type { Word } from "../../shell/command-line.js";
import type { SkillCommand } from "./outline.js";
import { SCRIPT_FILE } from "./programs.js";

const SKILL_FOLDER = "${CLAUDE_SKILL_DIR}";

/** Most commands name no script and no folder, and have one spelling. */
const MAY_DIFFER = /\$\{?(?:HOME|PWD|USER)|\$CLAUDE_|\{baseDir\}|\.[a-z]{2,4}\b|\n/;

/** A script is named among the first words, and any later file is its input. */
const MAX_SCRIPT_POSITION = 8;

/** What stands for a folder that the reader is to fill in, before a skill's `scripts`. */
const UNKNOWN_FOLDER = /^(?:\$(?!\{CLAUDE_)|\.{3}|\/?(?:abs\w*\/)?path\/)\S*?\/(?=scripts\/)/;

/**
 * Claude Code compares a command of several lines, or with a variable that it knows, without its
 * quotes. The agent may also join the lines or fill the variable in, so both spellings count.
 */
function losesQuotes({ text }: SkillCommand): boolean {
  return text.includes("\n") || (/\$(?:HOME|PWD|USER)\b/.test(text) && !text.includes('"$('));
}

export function spellingsOf(command: SkillCommand, file: SourceFile): SkillCommand[] {
  if (!MAY_DIFFER.test(command.text)) return [command];
  const plain = rewritten(command, withKnownFolder);
  const located = new Set([
    plain,
    rewritten(plain, (word, index) => (index < MAX_SCRIPT_POSITION ? bundled(word, file) : word)),
  ]);
  if (!losesQuotes(command)) return [...located];
  return [...located].flatMap((each) => [
    ...new Set([
      each,
      rewritten(each, (word, at) => (at < MAX_SCRIPT_POSITION ? unquoted(word) : word)),
    ]),
  ]);
}

/** The same command if no word changes. */
function rewritten(command: SkillCommand, change: (word: Word, at: number) => Word): SkillCommand {
  const words = command.words.map(change);
  return words.some((word, at) => word !== command.words[at]) ? { ...command, words } : command;
}

function bare(text: string): Word {
  return { text, value: text };
}

function unquoted(word: Word): Word {
  return /^(["'])[^\s"']+\1$/.test(word.text) ? bare(word.value) : word;
}

/** An entry names the home folder as `~`, and Claude Code's own variables with braces. */
function withKnownFolder(word: Word): Word {
  if (!/\$\{?(?:HOME|CLAUDE_)/.test(word.text)) return word;
  const home = /^\$(?:HOME|\{HOME\})(?=\/)/;
  if (home.test(word.value)) return bare(word.value.replace(home, "~"));
  const braced = (text: string): string => text.replace(/\$(CLAUDE_\w+)/, "${$1}");
  return { text: braced(word.text), value: braced(word.value) };
}

/** The agent finds a script that is bundled with the skill by its full path. */
function bundled(word: Word, { path, project }: SourceFile): Word {
  if (!/[./]/.test(word.text) || basename(path).toLowerCase() !== "skill.md") return word;
  const relative = word.value.replace(UNKNOWN_FOLDER, "");
  const [, folder, name = ""] = /^(\{baseDir\}\/)?(?:\.\/)?(.*)/s.exec(relative) ?? [];
  const isBundled =
    folder !== undefined ||
    (/^\w[\w/-]*\.\w+$/.test(name) &&
      SCRIPT_FILE.test(name) &&
      project.list(join(dirname(path), dirname(name))).includes(basename(name)));
  return isBundled ? bare(`${SKILL_FOLDER}/${name}`) : word;
}
