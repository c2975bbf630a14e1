// What an invoked skill adds to Claude Code's policy.
import { basename, dirname } from "node:path";
import type { Call } from "../../policy/call.js";
import type { Statement } from "../../policy/statement.js";
import { type PolicyContext, statementsIn } from "../policy-context.js";
import { type Grammar, listStatements } from "../reading.js";
import { toolListStatements } from "../skills/tool-list.js";
import { inSession } from "./entries.js";
import { ALLOWED_TOOLS, disallowedInSkill } from "./front-matter.js";
import { claudeEntry } from "./grammar.js";
import { readHooks } from "./hooks.js";
import { userFolder } from "./locations.js";
import { RANK } from "./ranks.js";

interface SkillInUse {
  readonly statements: readonly Statement[];
  /** The model reads a skill with its variables filled in, so a call copied from it has none left. */
  readonly filledIn: (call: Call) => Call;
}

export function skillInUse(context: PolicyContext, folders: readonly string[]): SkillInUse {
  // The user's own skill hides a project's of the same name.
  const file = context.skill((name) =>
    [`skills/${name}/SKILL.md`, `commands/${name.replaceAll(":", "/")}.md`].flatMap((path) =>
      [userFolder(context.env), ".claude"].map((folder) => `${folder}/${path}`),
    ),
  );
  if (!file) return { statements: [], filledIn: (call) => call };

  const fill = (text: string): string =>
    text
      .replaceAll("${CLAUDE_SKILL_DIR}", () => dirname(file.path))
      .replaceAll("${CLAUDE_PLUGIN_ROOT}", (variable) => pluginRootOf(file.path) ?? variable)
      .replaceAll("${CLAUDE_PROJECT_DIR}", () => context.place.project);
  const inPlace = inSession(claudeEntry, { folders });
  const grammar: Grammar = (entry, effect) => inPlace(fill(entry), effect);
  return {
    statements: statementsIn(file, (root) => [
      ...toolListStatements(root, file, { ...ALLOWED_TOOLS, grammar }),
      ...listStatements(disallowedInSkill(root), "deny", RANK.deny, grammar),
      ...readHooks(root.get("hooks")),
    ]),
    filledIn: (call) => ({ ...call, target: fill(call.target) }),
  };
}

/** The folder above `skills` or `commands`, unless it is an agent's own, such as `.claude`. */
function pluginRootOf(skill: string): string | undefined {
  const root = /^(.*)[/\\](?:skills|commands)[/\\]/.exec(skill)?.[1];
  return root === undefined || basename(root).startsWith(".") ? undefined : root;
}
