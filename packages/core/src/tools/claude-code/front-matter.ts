import type { Entry, Node } from "@agent-permissions/document";
import { readToolList } from "@agent-permissions/parser-skill";
import { memoize, RecentResults, rememberLast } from "../../common/memo.js";
import type { SourceFile } from "../../common/source-file.js";
import { type Declaration, isStatement, type StartedCommand } from "../../policy/declaration.js";
import { parseCommandLine } from "../../shell/command-line.js";
import { valueDeclarations } from "../reading.js";
import type { ToolList } from "../skills/syntax.js";
import { toolListStatements } from "../skills/tool-list.js";
import { claudeEntry } from "./grammar.js";
import { readHooks } from "./hooks.js";
import { isProtected } from "./protected-paths.js";
import { RANK } from "./ranks.js";
import { MODES } from "./settings.js";
import { isReadOnly } from "./shell/read-only.js";
import { AMBIGUOUS_TEXT, hasGlob, isPlainLine, syntaxOf } from "./shell/syntax.js";
import { isUnchecked } from "./shell/unchecked.js";
import { isSafeAssignment } from "./shell/wrappers.js";

/** Claude Code checks a path against `Edit` entries only, whichever tool writes it. */
const SCOPED_NAMES: ReadonlyMap<string, string> = new Map([
  ["Bash", "Bash"],
  ["Edit", "Edit"],
  ["Write", "Edit"],
]);

const recentLines = new RecentResults<boolean>(2000);

export const ALLOWED_TOOLS: ToolList = {
  key: "allowed-tools",
  rank: RANK.allow,
  grammar: claudeEntry,
  // Copilot reads the same list, and the removals from one list are planned together.
  split: memoize(readToolList),
  scopedName: (unscoped) => SCOPED_NAMES.get(unscoped),
  commandPattern({ assignments, words, isExact }, usesColon) {
    const start = [...(assignments.every(isSafeAssignment) ? [] : assignments), ...words].join(" ");
    return isExact ? start : `${start}${usesColon ? ":" : " "}*`;
  },
  isReadOnly: (text) => recentLines.get(text, isReadOnlyLine),
  isUnchecked: (words) => isUnchecked(words, false) || AMBIGUOUS_TEXT.test(words.join(" ")),
  isProtected: (path) => isProtected({ relative: path, absolute: `/${path}` }),
  takesGlobs: true,
  takesVariables: true,
};

function isReadOnlyLine(text: string): boolean {
  const line = parseCommandLine(text);
  const syntax = syntaxOf(line);
  return (
    isPlainLine(line) &&
    line.commands.every((command) => isReadOnly(syntax.valuesOf(command), hasGlob(command)))
  );
}

/** What a skill refuses while it runs. Claude Code takes the key in either spelling. */
export function disallowedInSkill(root: Node): readonly Entry[] {
  const list = root.get("disallowed-tools") ?? root.get("disallowedTools");
  return list ? readToolList(list) : [];
}

export function* readFrontMatter(
  root: Node,
  file: SourceFile,
): Generator<Declaration | StartedCommand> {
  const inAgent = agentsFolderOwner(file.path) !== undefined;
  const caveat = inAgent ? "Claude Code's subagents do not read this key" : undefined;
  for (const statement of toolListStatements(root, file, ALLOWED_TOOLS)) {
    yield { ...statement, caveat: statement.caveat ?? caveat };
  }

  if (!isPluginAgent(file.path)) yield* readHooks(root.get("hooks"));
  if (!inAgent) return;
  // `tools` only limits what a subagent has, and approves nothing.
  for (const mode of valueDeclarations(root.get("permissionMode"), MODES).filter(isStatement)) {
    if (mode.effect === "deny") continue;
    if (isPluginAgent(file.path)) {
      yield { ...mode, standing: "ignored", caveat: "Claude Code ignores it in a plugin's agent" };
    } else {
      yield mode.rank === RANK.bypass
        ? { ...mode, standing: "outdated", caveat: "Claude Code 2.1.267 and later ignore it" }
        : mode;
    }
  }
}

/** A subagent's servers: a map, or a list of names and of maps that define one. */
export function subagentServers(root: Node, { path }: SourceFile): readonly Node[] {
  const isProjectAgent = agentsFolderOwner(path)?.startsWith(".");
  const servers = isProjectAgent ? root.get("mcpServers") : undefined;
  return servers ? [servers, ...servers.items].flatMap(({ members }) => members) : [];
}

function isPluginAgent(path: string): boolean {
  return agentsFolderOwner(path)?.startsWith(".") === false;
}

/** For a subagent's file, the name of the folder that holds `agents`. */
export const agentsFolderOwner = rememberLast((path): string | undefined => {
  const folders = path.split(/[/\\]/);
  if (folders.pop()?.toLowerCase() === "skill.md") return undefined;
  // The agents of a project may be sorted into folders of any name, `commands` included.
  const inProject = folders.findLastIndex(
    (name, index) => name === "agents" && folders[index - 1] === ".claude",
  );
  const nearest = folders.findLastIndex((name) => name === "agents" || name === "commands");
  const position = inProject === -1 ? nearest : inProject;
  return folders[position] === "agents" ? folders[position - 1] : undefined;
});
