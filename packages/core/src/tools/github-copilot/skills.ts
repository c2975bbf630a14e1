// The names in a skill's `allowed-tools` that only Copilot knows, such as `shell`.
import type { Node } from "@agent-permissions/document";
import type { SourceFile } from "../../common/source-file.js";
import type { WrittenStatement } from "../../policy/declaration.js";
import { withCaveat } from "../../policy/sources.js";
import type { Effect } from "../../policy/statement.js";
import { ALLOWED_TOOLS } from "../claude-code/front-matter.js";
import { BUILT_IN_TOOLS } from "../claude-code/grammar.js";
import { type Meaning, splitToolEntry } from "../reading.js";
import type { ToolList } from "../skills/syntax.js";
import { toolListStatements } from "../skills/tool-list.js";
import { SKILL_FILE } from "../tool.js";
import { skillEntry } from "./grammar.js";
import { hasSubcommands } from "./identifiers.js";
import { RANK } from "./ranks.js";

export const SKILLS = `.{github,agents,claude}/skills/**/${SKILL_FILE}`;

const ADVICE: Readonly<Record<string, string>> = {
  shell: "List the commands that it needs, such as `shell(git status)`.",
  write: "Name the paths that it may change, such as `write(docs/notes.md)`.",
};

const TOOL_LIST = /^["']?allowed-tools\b.*(?:[\r\n]+[ \t#-].*)*/m;

const OWN_NAMES: ToolList = {
  ...ALLOWED_TOOLS,
  rank: RANK.allow,
  grammar: ownEntry,
  scopedName: (unscoped) => unscoped,
  // An allow is compared with a program and at most one subcommand.
  commandPattern: ({ words }) =>
    `${words.slice(0, hasSubcommands(words[0] ?? "") ? 2 : 1).join(" ")}:*`,
  isReadOnly: undefined,
  isUnchecked: undefined,
  isProtected: undefined,
  takesGlobs: false,
  takesVariables: false,
};

export function mayHoldOwnName({ text }: SourceFile): boolean {
  const list = TOOL_LIST.exec(text)?.[0].replace(/\b(?:Bash|Edit|Write)\b/g, "") ?? "";
  return /\b(?:shell|bash|write|edit|create|url)\b/i.test(list);
}

export function readSkill(root: Node, file: SourceFile): WrittenStatement[] {
  return [...toolListStatements(root, file, OWN_NAMES)];
}

/** Claude Code's names are judged once, as Claude Code's. Nothing shows that any other name is a server's. */
function ownEntry(entry: string, effect: Effect): Meaning[] {
  const { name = "", content } = splitToolEntry(entry.trim()) ?? {};
  if (BUILT_IN_TOOLS.has(name)) return [];
  return skillEntry(entry, effect)
    .filter(({ scope }) => scope.kind !== "mcp")
    .map((meaning) =>
      withCaveat(
        { ...meaning, advice: content ? undefined : ADVICE[meaning.scope.kind] },
        "in GitHub Copilot",
      ),
    );
}
