import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { quote } from "../../common/plain-text.js";
import { HIDDEN_RANK } from "../../mcp/filters.js";
import { fileRequest, usualCheck } from "../../policy/call.js";
import { EVERY_CALL } from "../../policy/scope.js";
import { keySource, valueSource } from "../../policy/sources.js";
import { builtIn, type Policy, type Statement } from "../../policy/statement.js";
import type { PolicyContext } from "../policy-context.js";
import { dataHome } from "../user-level.js";
import { findAgent } from "./agents.js";
import { checkCall, type Session, UNCHECKED_LINE } from "./check.js";
import { serverNames } from "./config.js";
import { ENV_EXAMPLE, ENV_FILES } from "./env-prompt.js";
import { OUTSIDE, statementsOf } from "./grammar.js";
import { foldersUpward, invalidValueIn, loadLayers, parseVariable, settingOf } from "./layers.js";
import { userFolder, variableOf } from "./locations.js";
import { expandHome } from "./patterns.js";
import {
  builtInRules,
  merge,
  type Origin,
  type Permissions,
  permissionsIn,
  type Rule,
  rulesOf,
  switchesIn,
  withSwitches,
} from "./rules.js";
import type { Layer, Variant } from "./variant.js";

/** The policy of the agent that a session starts with, or of the one that `agentName` names. */
export function variantPolicy(
  variant: Variant,
  context: PolicyContext,
  agentName?: string,
): Policy {
  const { place } = context;
  const unknown = (subject: string, more?: Partial<Statement>): Policy => ({
    statements: [{ ...builtIn("unknown", 0, EVERY_CALL, subject), ...more }],
    check: (call) => usualCheck(call, place),
  });
  // A skill grants nothing, so it is enough to know that it is there.
  context.skill((name) =>
    skillFolders(context, variant).map((folder) => `${folder}/${name}/SKILL.md`),
  );

  const upward = foldersUpward(context);
  const loaded = loadLayers(context, variant, upward);
  for (const layer of variant.skipsInvalidFiles ? [] : [...loaded.user, ...loaded.others]) {
    const invalid = invalidValueIn(layer, variant);
    const caveat = `${variant.name} rejects this value, and does not start`;
    if (invalid)
      return unknown("", { ...keySource(invalid), form: "entry", file: layer.file, caveat });
  }
  const isValid = (layer: Layer): boolean => !invalidValueIn(layer, variant);
  const [user, others] = [loaded.user.filter(isValid), loaded.others.filter(isValid)];
  const layers = [...user, ...others];

  const agent = findAgent(layers, variant, agentName);
  if (!agent) return unknown(`${variant.name} cannot start with that agent.`);
  if (!agent.builtIn)
    return unknown(`The built-in rules of the ${quote(agent.name)} agent are not known.`);

  const home = fileRequest("read", "~", place).absolute;
  const rules = [
    ...defaultRules(context, variant),
    ...agent.builtIn,
    ...topLevelRules(context, variant, user, others),
    ...agent.own,
  ].map((rule) => ({
    ...rule,
    pattern: expandHome(rule.pattern, home),
    origin: named(rule.origin),
  }));
  const servers = [...new Set(layers.flatMap(({ root }) => serverNames(root)))];
  const amend = variant.amend?.(context, layers);
  const session: Session = {
    variant,
    rules,
    place,
    worktree: resolve(place.project, upward.at(-1) ?? "."),
    isFolder: (path) => context.list(path).length > 0,
  };
  return {
    statements: [
      ...rules.flatMap((rule, rank) =>
        statementsOf(rule, rank, servers).flatMap((each) => amend?.(each, rule) ?? each),
      ),
      ...servers.flatMap((name) => switchedOff(name, layers)),
      UNCHECKED_LINE,
    ],
    check: (call) => checkCall(call, session),
  };
}

/** What has a place and no file was written in the environment. */
function named(origin: Origin): Origin {
  return origin.range && !origin.file
    ? { ...origin, subject: `A variable sets ${origin.subject}.` }
    : origin;
}

/** All files' switches are merged apart from their permissions, and so any permission replaces them. */
function topLevelRules(
  context: PolicyContext,
  variant: Variant,
  user: readonly Layer[],
  others: readonly Layer[],
): Rule[] {
  const configs = others.filter(({ agent }) => agent === undefined);
  const permissionsOf = ({ root, file }: Layer): Permissions =>
    permissionsIn(root.get("permission"), file);
  const imported = variant.imported?.(context, user);
  const permissions = merge<Rule>([
    imported?.below ?? new Map(),
    merge<Rule>([...user.map(permissionsOf), imported?.above ?? new Map()]),
    ...configs.map(permissionsOf),
    permissionsIn(parseVariable(variableOf(context, variant, "PERMISSION"))),
  ]);
  const switches = merge(
    [...user, ...configs].map(({ root, file }) => switchesIn(root.get("tools"), file)),
  );
  return rulesOf(withSwitches(switches, permissions));
}

function defaultRules(context: PolicyContext, variant: Variant): Rule[] {
  const { name, id } = variant;
  const ownFolders = [
    `${dataHome(context.env)}/${id}/tool-output/*`,
    `${tmpdir()}/${id}/*`,
    ...skillFolders(context, variant)
      .filter((folder) => !folder.startsWith("."))
      .map((folder) => `${folder}/*/*`),
  ];
  return [
    ...builtInRules("allow", "*", ["*"], `${name} allows whatever no rule names.`),
    ...builtInRules(
      "ask",
      OUTSIDE,
      ["*"],
      `${name} asks before it uses a path outside the project.`,
    ),
    ...builtInRules(
      "allow",
      OUTSIDE,
      ownFolders,
      `${name} uses its own folders, and the folders of skills, without asking.`,
    ),
    ...builtInRules("ask", "read", ENV_FILES, `${name} asks before it reads a \`.env\` file.`),
    ...builtInRules(
      "allow",
      "read",
      [ENV_EXAMPLE],
      `${name} reads \`.env.example\` without asking.`,
    ),
    ...(variant.defaults?.(context) ?? []),
  ];
}

function skillFolders(context: PolicyContext, { id, folders }: Variant): string[] {
  const inProjectAndHome = (folder: string): string[] => [folder, `~/${folder}`];
  return [
    ...[...folders.flatMap(inProjectAndHome), userFolder(context.env, id)].flatMap((folder) => [
      `${folder}/skill`,
      `${folder}/skills`,
    ]),
    ...[".claude/skills", ".agents/skills"].flatMap(inProjectAndHome),
  ];
}

function switchedOff(server: string, layers: readonly Layer[]): Statement[] {
  const enabled = settingOf(layers, "mcp", server, "enabled");
  if (enabled?.root.value !== false) return [];
  const scope = { kind: "mcp", server, name: "*" } as const;
  return [
    {
      effect: "deny",
      form: "entry",
      rank: HIDDEN_RANK,
      scope,
      file: enabled.file,
      ...valueSource(enabled.root),
    },
  ];
}
