import type { Node } from "@agent-permissions/document";
import { usualCheck } from "../../policy/call.js";
import type { Declaration, WrittenStatement } from "../../policy/declaration.js";
import { builtIn, type Policy, type Statement } from "../../policy/statement.js";
import { widestOf } from "../../policy/widest.js";
import { type PolicyContext, statementsIn } from "../policy-context.js";
import { type KnownValue, valueDeclarations } from "../reading.js";
import { writtenHook } from "../hooks.js";
import { BUILT_INS, DEFAULT_EDITS, detectedWrites, workspaceScripts } from "./built-ins.js";
import { DEFAULT_COMMANDS } from "./default-commands.js";
import { EDITS, editStatements, SKIPPED_IN_WORKSPACE } from "./edits.js";
import { findAll, type Layer, mergedEntries, windowsOf } from "./layers.js";
import { RANK } from "./ranks.js";
import { GLOBAL_SWITCH, SWITCHES } from "./settings.js";
import { defaultStatements, TERMINAL_MAPS, terminalStatements } from "./terminal.js";
import { URLS, urlStatements } from "./urls.js";

const SHELL_MODE = { form: "mode", scope: { kind: "shell" } } as const;

const SANDBOX: KnownValue = {
  values: [true, "on"],
  means: {
    ...SHELL_MODE,
    effect: "unknown",
    rank: RANK.entry,
    answersPrompts: true,
    caveat: "a command runs without asking if the sandbox works on this machine",
  },
};

/** The settings that decide calls and that no rule reports. */
const TERMINAL_SWITCHES: Readonly<Record<string, KnownValue>> = {
  "chat.tools.terminal.enableAutoApprove": {
    values: [false],
    means: { ...SHELL_MODE, effect: "ask", rank: RANK.alwaysAsks },
  },
  "chat.tools.terminal.sandbox.enabled": SANDBOX,
  "chat.agent.sandbox.enabled": SANDBOX,
};

export function vsCodePolicy(context: PolicyContext): Policy {
  const hooks = context
    .list(".github/hooks")
    .filter((path) => path.endsWith(".json"))
    .flatMap((path) => statementsIn(context.file(path), readHooks));
  return widestOf(
    windowsOf(context).map(({ layers, ...window }) => ({
      ...window,
      statements: [
        ...switches(layers),
        ...commands(layers, context),
        ...edits(layers),
        ...mergedEntries(findAll(layers, URLS)).flatMap(([, entry], position) =>
          typeof entry === "boolean" ? [] : read(entry, (node) => urlStatements(node, position)),
        ),
        ...hooks,
        ...BUILT_INS,
      ],
      check: (call) => usualCheck(call, context.place),
    })),
  );
}

function read(
  found: Layer | undefined,
  reader: (node: Node) => readonly Declaration[],
): Statement[] {
  return found ? statementsIn(found.file, () => reader(found.node)) : [];
}

function switches(layers: readonly Layer[]): Statement[] {
  return Object.entries({ ...SWITCHES, ...TERMINAL_SWITCHES }).flatMap(([name, known]) => {
    const meaningOf = (found: Layer | undefined): Statement[] =>
      read(found, (node) => valueDeclarations(node, [known]));
    const places = findAll(layers, name);
    if (name !== GLOBAL_SWITCH) return meaningOf(places.at(-1));
    const obeyed = meaningOf(places.findLast(({ isWorkspace }) => !isWorkspace));
    return [
      ...obeyed.map((each) => ({ ...each, standing: undefined, caveat: undefined })),
      ...places.filter(({ isWorkspace }) => isWorkspace).flatMap(meaningOf),
    ];
  });
}

function commands(layers: readonly Layer[], context: PolicyContext): Statement[] {
  const valueOf = (name: string): unknown =>
    findAll(layers, `chat.tools.terminal.${name}`).at(-1)?.node.value;
  const entries = mergedEntries(
    TERMINAL_MAPS.flatMap((name) => findAll(layers, name)),
    valueOf("ignoreDefaultAutoApproveRules") === true ? undefined : DEFAULT_COMMANDS,
  );
  const scripts =
    valueOf("autoApproveWorkspaceNpmScripts") === false
      ? undefined
      : context.file("package.json")?.document.root?.get("scripts");
  return [
    ...entries.flatMap(([key, entry]) =>
      typeof entry === "boolean" ? defaultStatements(key, entry) : read(entry, terminalStatements),
    ),
    workspaceScripts((name) => scripts?.get(name) !== undefined),
    detectedWrites(valueOf("blockDetectedFileWrites"), context.place),
  ];
}

function edits(layers: readonly Layer[]): Statement[] {
  const maps = findAll(layers, EDITS);
  const obeyed = maps.filter(({ isWorkspace }) => !isWorkspace);
  const skipped = maps
    .filter(({ isWorkspace }) => isWorkspace)
    .flatMap((map) => read(map, ({ members }) => members.flatMap(editStatements)));
  return [
    ...mergedEntries(obeyed, DEFAULT_EDITS).flatMap(([glob, entry], position) =>
      typeof entry === "boolean"
        ? builtIn(
            entry ? "allow" : "ask",
            RANK.entry + position,
            { kind: "write", glob },
            `By default, VS Code ${entry ? "approves" : "asks before"} an edit of a file that matches \`${glob}\`.`,
          )
        : read(entry, (node) => editStatements(node, position)),
    ),
    ...skipped.map((statement) => ({ ...statement, ...SKIPPED_IN_WORKSPACE })),
  ];
}

/** VS Code runs a hook for every tool, whatever its matcher. */
function readHooks(root: Node): WrittenStatement[] {
  return ["PreToolUse", "preToolUse"]
    .flatMap((event) => root.get("hooks", event)?.items ?? [])
    .map((hook) => writtenHook(hook, RANK.hook, () => true));
}
