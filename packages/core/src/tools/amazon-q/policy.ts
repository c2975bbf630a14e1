import type { Node } from "@agent-permissions/document";
import type { SourceFile } from "../../common/source-file.js";
import { hiddenTools } from "../../mcp/filters.js";
import { matchesWildcard } from "../../patterns/wildcard.js";
import { type Request, wholeLineCheck } from "../../policy/call.js";
import type { Declaration } from "../../policy/declaration.js";
import { EVERY_CALL } from "../../policy/scope.js";
import { builtIn, type Policy, type Statement } from "../../policy/statement.js";
import { widestOf } from "../../policy/widest.js";
import { type PolicyContext, statementsIn } from "../policy-context.js";
import { valueDeclarations } from "../reading.js";
import { writtenHook } from "../hooks.js";
import {
  agentServers,
  agentStatements,
  Q_DIALECT,
  Q_NAMES,
  settingsOf,
  type ToolNames,
} from "./agent.js";
import { type AgentChoice, agentChoices } from "./choices.js";
import { rejectionOf } from "./flaws.js";
import { USER } from "./locations.js";
import { isPlainLine, RANK } from "./tool-settings.js";

const AGENTS = {
  project: ".amazonq/cli-agents",
  user: `${USER}/cli-agents`,
  extensions: [".json"],
  settings: ["~/.local/share", "~/Library/Application Support"].map(
    (folder) => `${folder}/amazon-q/settings.json`,
  ),
};

const READ_ONLY = "ls cat echo pwd which head tail find grep dir type".split(" ");

const UNSAFE_ARGUMENT = new Map([
  ["find", /-(?:exec|delete|ok|fprint|fls)/],
  ["grep", /-P|--perl-regexp/],
]);

const NO_FETCH = builtIn("deny", RANK.hidden, { kind: "fetch" }, "Amazon Q cannot fetch a page.");

export function amazonQPolicy(context: PolicyContext): Policy {
  return widestOf(
    agentChoices(context, AGENTS)
      .map(asLoaded)
      .map(({ file, ...choice }) => ({
        ...choice,
        statements: [
          ...agentPolicy("Amazon Q", file, Q_NAMES),
          ...hiddenTools(file, agentServers, Q_DIALECT),
          NO_FETCH,
        ],
        check: (call) => wholeLineCheck(call, context.place),
      })),
  );
}

/** In place of an agent that does not load, the built-in one starts. */
function asLoaded(choice: AgentChoice): AgentChoice {
  const { file, name } = choice;
  const root = file?.document.root;
  const caveat = root && rejectionOf(root, file);
  return caveat === undefined ? choice : { name, caveat };
}

/** The statements of one agent in Amazon Q's format, or of the built-in one, with the defaults. */
export function agentPolicy(
  product: string,
  file: SourceFile | undefined,
  names: ToolNames,
): Statement[] {
  return [
    ...statementsIn(file, (root) => [
      ...agentStatements(root, names),
      ...shellModes(root, names),
      ...hooks(root, names),
    ]),
    builtIn(
      "allow",
      RANK.builtIn,
      { kind: "read", glob: "**" },
      `${product} reads the project without asking.`,
    ),
    builtIn(
      "unknown",
      RANK.fallback,
      { kind: "read" },
      `Whether ${product} asks before it reads outside the project depends on its version.`,
    ),
    builtIn("ask", RANK.fallback, EVERY_CALL, `${product} asks when no entry allows a call.`),
  ];
}

function shellModes(root: Node, names: ToolNames): Declaration[] {
  const mode = { form: "mode", scope: { kind: "shell" } } as const;
  return settingsOf(root, "shell", names).flatMap((settings) => [
    ...valueDeclarations(settings.get("autoAllowReadonly"), [
      {
        values: [true],
        means: { ...mode, effect: "allow", rank: RANK.allow, matches: isReadOnly },
      },
    ]),
    ...valueDeclarations(settings.get("denyByDefault"), [
      { values: [true], means: { ...mode, effect: "deny", rank: RANK.denyByDefault } },
    ]),
  ]);
}

/** Pipes between read-only commands are fine, if white space stands around them. */
function isReadOnly(request: Request): boolean {
  if (request.kind !== "shell") return false;
  const { text, commands } = request.line;
  return (
    isPlainLine(text) &&
    !/\S\||\|\S/.test(text) &&
    commands.length > 0 &&
    commands.every(({ assignments, words: [program], text: command }) => {
      const name = assignments.length === 0 ? (program?.value ?? "") : "";
      return READ_ONLY.includes(name) && !UNSAFE_ARGUMENT.get(name)?.test(command);
    })
  );
}

function hooks(root: Node, names: ToolNames): Declaration[] {
  return (root.get("hooks", "preToolUse")?.items ?? []).map((hook) => {
    const matcher = hook.get("matcher")?.string ?? "*";
    const namesOf = (request: Request): readonly string[] =>
      request.kind === "mcp"
        ? [`@${request.server}`, `@${request.target}`]
        : ["@builtin", ...names[request.kind]];
    return writtenHook(hook.get("command") ?? hook, RANK.hook, (request) =>
      namesOf(request).some((name) => matchesWildcard(matcher, name)),
    );
  });
}
