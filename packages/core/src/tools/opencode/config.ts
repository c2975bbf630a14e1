// Reads one file by itself, for the rules. Files are merged only for a policy.
import { basename } from "node:path";
import type { Node } from "@agent-permissions/document";
import { groupBy } from "../../common/collections.js";
import type { SourceFile } from "../../common/source-file.js";
import { isCatchAll } from "../../patterns/wildcard.js";
import type { Setting, WrittenStatement } from "../../policy/declaration.js";
import { isRestriction, overruler } from "../../policy/overruled.js";
import { EVERY_CALL } from "../../policy/scope.js";
import { keySource, suggesting, valueSource } from "../../policy/sources.js";
import type { Effect, Statement } from "../../policy/statement.js";
import { providerEndpoint } from "../endpoints.js";
import { liftedPrompt } from "./env-prompt.js";
import { askInstead, type Block, renameWrite, reorder } from "./fixes.js";
import { statementsOf } from "./grammar.js";
import { blockPermissions, type Rule, rulesOf, type WrittenRule } from "./rules.js";

/** A block's rules with their statements, before anything is said about their fixes. */
interface Reading {
  readonly node: Node;
  readonly agent: string | undefined;
  readonly rules: readonly WrittenRule[];
  readonly statements: readonly RuleStatement[];
  /** The allows that no later restriction of the block overrules. */
  readonly approvals: readonly RuleStatement[];
}

/** How a tool that is built on OpenCode reads the same rules differently. */
export interface Departures {
  /** Whether the tool still asks for `.env` files under a rule that allows every read. */
  readonly keepsEnvPrompt?: boolean;
  /** The permission that a rule leaves alone, although its key matches it. */
  readonly sparedBy?: (rule: Rule) => string | undefined;
}

type RuleStatement = Statement & { readonly rule: WrittenRule };

/** The top level of a config file, and each agent in it. */
export function readConfig(root: Node, variant: Departures = {}): WrittenStatement[] {
  const servers = serverNames(root);
  const top = readRules(root, variant, servers);
  const agents = agentsIn(root).map((agent) => readRules(agent, variant, servers, agent.name));
  return [...describe(top, variant), ...agents.flatMap((agent) => describe(agent, variant, top))];
}

export function readAgentFile(
  root: Node,
  file: SourceFile,
  variant: Departures = {},
): WrittenStatement[] {
  return describe(readRules(root, variant, [], agentNameOf(root, file)), variant);
}

export function agentNameOf(root: Node, { path }: SourceFile): string {
  return root.get("name")?.string ?? basename(path, ".md");
}

export function readEndpoints(root: Node): Setting[] {
  return (root.get("provider")?.members ?? []).flatMap((each) =>
    providerEndpoint(each.name, each.get("options", "baseURL"), each.get("options", "apiKey")),
  );
}

export function agentsIn(root: Node): Node[] {
  return ["agent", "mode"].flatMap((key) => root.get(key)?.members ?? []);
}

export function serverNames(root: Node | undefined): string[] {
  return root?.get("mcp")?.members.map(({ name }) => name) ?? [];
}

function readRules(
  node: Node,
  { sparedBy }: Departures,
  servers: readonly string[],
  agent?: string,
): Reading {
  const rules = rulesOf(blockPermissions(node));
  const statements = rules.flatMap((rule, rank) =>
    statementsOf(rule, rank, servers).map((each) => ({
      ...each,
      agent,
      rule,
      exceptTool: sparedBy?.(rule),
    })),
  );
  const laterRestriction = overruler(statements.filter(isRestriction));
  const approvals = statements.filter((each) => each.effect === "allow" && !laterRestriction(each));
  return { node, agent, rules, statements, approvals };
}

/** Gives each statement its place and remedies. `top` is the top level, if the block is an agent. */
function describe(
  { node, agent, rules, statements, approvals }: Reading,
  { keepsEnvPrompt }: Departures,
  top?: Reading,
): WrittenStatement[] {
  const later = (effect: Effect): ((statement: Statement) => RuleStatement | undefined) =>
    overruler(statements.filter((each) => each.effect === effect));
  const [laterAllow, laterAsk, laterDeny] = [later("allow"), later("ask"), later("deny")];
  // An agent's rules follow all of the top level's.
  const inherited = (approvals.length > 0 ? (top?.approvals ?? []) : [])
    .filter(({ rule }) => !isCatchAll(rule.pattern))
    .map((each) => ({ ...each, agent, rank: -1 }));
  const covered = [...inherited, ...approvals].filter((each) => !each.standing && laterAllow(each));
  const block: Block = {
    node,
    agent,
    rules,
    inherited: top?.rules ?? [],
    covered: [...new Set(covered.map(({ rule }) => rule))],
  };
  const hasEditRule = rules.some(({ key }) => key === "edit");
  const isWriteAlone = ({ key }: WrittenRule): boolean => key === "write" && !hasEditRule;

  const allows = approvals.map(({ rule, ...statement }) => ({
    ...statement,
    ...(isWriteAlone(rule) ? renameWrite(block, rule) : askInstead(block, rule)),
    ...(!keepsEnvPrompt && liftedPrompt(block, rule)),
    removal: rule.node.remove(),
  }));
  // A restriction that a later deny repeats misleads nobody.
  const weakerRival = (each: Statement): RuleStatement | undefined =>
    laterDeny(each)
      ? undefined
      : (laterAllow(each) ?? (each.effect === "deny" ? laterAsk(each) : undefined));
  const restrictions = [...groupBy(statements.filter(isRestriction), ({ rule }) => rule)].flatMap(
    ([rule, own]): WrittenStatement[] => {
      const dead = { ...own[0], standing: "ignored" } as const;
      const rival = own.every(weakerRival) && weakerRival(own[0]);
      if (rival) return [{ ...dead, ...reorder(block, rule, rival.rule) }];
      if (isWriteAlone(rule)) return [{ ...dead, ...renameWrite(block, rule) }];
      return own.map((each) => ({ ...valueSource(rule.node), ...each }));
    },
  );
  return [...allows, ...restrictions, ...pluralRestriction(node, agent)];
}

function pluralRestriction(block: Node, agent: string | undefined): WrittenStatement[] {
  const plural = block.get("permissions");
  if (!plural?.key || !restricts(plural, 3)) return [];
  const { key } = plural;
  const remedy =
    plural.kind === "map" && !block.get("permission")
      ? suggesting("Rename it, which also switches on any allow in it.", () =>
          key.set("permission"),
        )
      : suggesting("Remove it.", () => plural.remove());
  return [
    {
      effect: "deny",
      scope: EVERY_CALL,
      rank: 0,
      form: "entry",
      standing: "ignored",
      agent,
      ...keySource(plural),
      caveat: "OpenCode 1 reads only the singular key",
      advice: "Write the rules as a map under `permission`.",
      ...remedy,
    },
  ];
}

function restricts(node: Node, depth: number): boolean {
  if (node.value === "deny" || node.value === "ask") return true;
  return depth > 0 && [...node.items, ...node.members].some((child) => restricts(child, depth - 1));
}
