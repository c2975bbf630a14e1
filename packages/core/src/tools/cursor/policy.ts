// Cursor's CLI and its editor read different files, so each has a policy of its own.
import type { Node } from "@agent-permissions/document";
import { type CallKind, usualCheck } from "../../policy/call.js";
import type { WrittenStatement } from "../../policy/declaration.js";
import { EVERY_CALL, type Scope } from "../../policy/scope.js";
import { builtIn, type Policy, type Statement } from "../../policy/statement.js";
import { widestOf } from "../../policy/widest.js";
import { ignoreLines } from "../ignore-file.js";
import { type PolicyContext, statementsIn } from "../policy-context.js";
import { writtenHook } from "../hooks.js";
import { cliConfig, MANAGED, USER } from "./locations.js";
import { sandboxedCommands } from "./sandbox.js";
import { RANK, readAllowlists, readProjectConfig, readUserConfig } from "./settings.js";

/** The events that can stop a call, with the kinds of call that each sees. */
const HOOK_EVENTS: Readonly<Record<string, readonly CallKind[]>> = {
  preToolUse: ["shell", "read", "write", "fetch", "mcp"],
  beforeShellExecution: ["shell"],
  beforeMCPExecution: ["mcp"],
  beforeReadFile: ["read"],
};

const undocumented = (scope: Scope, what: string): Statement =>
  builtIn("unknown", RANK.fallback, scope, `Cursor does not document whether it asks ${what}.`);

const BUILT_INS = [
  builtIn(
    "allow",
    RANK.builtIn,
    { kind: "read", glob: "**" },
    "Cursor reads the project without asking.",
  ),
  undocumented({ kind: "read" }, "before it reads outside the project"),
  builtIn("ask", RANK.fallback, EVERY_CALL, "Cursor asks when no entry allows a call."),
];

export function cursorPolicy(context: PolicyContext): Policy {
  const hooks = [MANAGED, USER, ".cursor"].flatMap((folder) =>
    statementsIn(context.file(`${folder}/hooks.json`), readHooks),
  );
  const programs = [
    { name: "CLI", paths: [".cursor/cli.json"], statementsOf: cliStatements },
    {
      name: "editor",
      paths: [".cursor/permissions.json", ".cursor/sandbox.json", ".cursorignore"],
      statementsOf: editorStatements,
    },
  ];
  const configured = programs.filter(({ paths }) => paths.some((path) => context.file(path)));
  return widestOf(
    (configured.length > 0 ? configured : programs).map(({ name, statementsOf }) => ({
      name,
      statements: [...statementsOf(context), ...hooks, ...BUILT_INS],
      check: (call) => usualCheck(call, context.place),
    })),
  );
}

function cliStatements(context: PolicyContext): Statement[] {
  return [
    ...statementsIn(context.file(cliConfig(context.env)), readUserConfig),
    ...statementsIn(context.file(".cursor/cli.json"), readProjectConfig),
    undocumented({ kind: "write" }, "before its CLI writes a file that no entry names"),
  ];
}

function editorStatements(context: PolicyContext): Statement[] {
  const files = [USER, ".cursor"].map((folder) => context.file(`${folder}/permissions.json`));
  const inApp = (scope: Scope, key?: string): Statement[] =>
    key !== undefined && files.some((file) => file?.document.root?.get(key))
      ? []
      : [
          builtIn(
            "unknown",
            RANK.fallback,
            scope,
            "Cursor's editor keeps these approvals in its own storage, which cannot be read from here.",
          ),
        ];
  return [
    ...files.flatMap((file) => statementsIn(file, readAllowlists)),
    // The last line that matches decides, and one with a `!` lets the file be read again.
    ...ignoreLines(context.file(".cursorignore")).map(
      ({ glob, isNegated, origin }, index): Statement => ({
        ...origin,
        effect: isNegated ? "allow" : "deny",
        form: "entry",
        rank: RANK.ignoreFile + index,
        scope: { kind: "read", glob, includesContents: true },
      }),
    ),
    ...statementsIn(
      context.file(".cursor/sandbox.json") ?? context.file(`${USER}/sandbox.json`),
      sandboxedCommands,
    ),
    ...inApp({ kind: "shell" }, "terminalAllowlist"),
    ...inApp({ kind: "mcp", server: "*", name: "*" }, "mcpAllowlist"),
    ...inApp({ kind: "fetch" }),
    builtIn(
      "allow",
      RANK.builtIn,
      { kind: "write", glob: "**" },
      "Cursor's editor changes the project's files without asking.",
    ),
    builtIn(
      "unknown",
      RANK.builtIn,
      { kind: "write" },
      "Cursor's editor asks before it changes a configuration file, but does not document which files those are.",
      (request) =>
        request.kind === "write" && /(?:^|\/)\.[^/.]|\.code-workspace$/.test(request.relative),
    ),
  ];
}

function readHooks(root: Node): WrittenStatement[] {
  return Object.entries(HOOK_EVENTS).flatMap(([event, kinds]) =>
    (root.get("hooks", event)?.items ?? []).map((hook) =>
      writtenHook(hook.get("command") ?? hook, RANK.hook, ({ kind }) => kinds.includes(kind)),
    ),
  );
}
