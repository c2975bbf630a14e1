// The settings of other agents' extensions, which stand in the same settings objects.
import { entriesOf, type Node } from "@agent-permissions/document";
import type { Level } from "../../common/source-file.js";
import type { Declaration, WrittenStatement } from "../../policy/declaration.js";
import type { Flaw } from "../../policy/flaws.js";
import { MODES } from "../claude-code/settings.js";
import { literalStar } from "../flaws/commands.js";
import { type Diagnosis, entryFlaws } from "../flaws/entries.js";
import { listStatements, type Meaning, valueDeclarations } from "../reading.js";
import { lookUp } from "./settings.js";

const CLAUDE_MODE = "claudeCode.initialPermissionMode";

/** Roo Code and its fork, by the start of their keys. */
const ROO_EXTENSIONS = { "roo-cline": "Roo Code", "zoo-code": "Zoo Code" };

/** A file that holds none of these sets nothing that is read here. */
export const EXTENSION_KEYS = ["initialPermissionMode", "allowedCommands", "deniedCommands"];

/** Each statement has its extension as its `agent`, so that it does not apply to the others. */
export function readExtensions(settings: Node | undefined, level: Level): Declaration[] {
  return [
    ...lookUp(settings, CLAUDE_MODE).flatMap((mode) => claudeMode(mode, level)),
    ...Object.entries(ROO_EXTENSIONS).flatMap(([prefix, agent]) => [
      ...rooCommands(lookUp(settings, `${prefix}.allowedCommands`), "allow", agent),
      ...rooCommands(lookUp(settings, `${prefix}.deniedCommands`), "deny", agent),
    ]),
  ];
}

/** The longest match wins, so a shorter prefix may lose to an approval, and is only suggested. */
export function extensionFlaws(settings: Node | undefined): Flaw[] {
  const diagnose: Diagnosis = (entry) => {
    const mistake = literalStar(entry);
    return mistake && { ...mistake, isGuess: true };
  };
  return Object.entries(ROO_EXTENSIONS).flatMap(([prefix, agent]) => {
    const entries = lookUp(settings, `${prefix}.deniedCommands`).flatMap(entriesOf);
    return entryFlaws(entries, "deny", diagnose, rooCommand).map((flaw) => ({ ...flaw, agent }));
  });
}

/** The fix keeps the key, since without it the extension picks a mode itself. */
function claudeMode(mode: Node, level: Level): Declaration[] {
  return valueDeclarations(mode, MODES).map((each) => ({
    ...each,
    agent: "Claude Code",
    ...(level === "project" && {
      standing: "outdated",
      caveat: "Claude Code's extension ignores it in a workspace since version 2.1.225",
    }),
  }));
}

function rooCommands(
  lists: readonly Node[],
  effect: "allow" | "deny",
  agent: string,
): WrittenStatement[] {
  const caveat = `in ${agent}, once the user has switched on the approval of commands`;
  return listStatements(lists.flatMap(entriesOf), effect, 0, rooCommand).map((each) => ({
    ...each,
    agent,
    caveat,
    takesKeywords: true,
  }));
}

/** A prefix in lower case with no word boundary, of which the longest wins. Only a lone star is a wildcard. */
function rooCommand(entry: string): Meaning[] {
  const prefix = entry.trimStart().toLowerCase();
  if (prefix === "*") return [{ scope: { kind: "shell" }, rank: 1 }];
  if (prefix === "" || prefix.includes("*")) return [];
  return [{ scope: { kind: "shell", commands: { wildcard: `${prefix}*` } }, rank: prefix.length }];
}
