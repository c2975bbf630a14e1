// Goose takes its mode and its approvals from the user's own files, and from no project file.
import { entriesOf, type Node } from "@agent-permissions/document";
import { usualCheck } from "../../policy/call.js";
import type { Declaration, WrittenStatement } from "../../policy/declaration.js";
import { EVERY_CALL, type Scope } from "../../policy/scope.js";
import { builtIn, type Policy, type Verdict } from "../../policy/statement.js";
import { type PolicyContext, statementsIn } from "../policy-context.js";
import { listStatements, valueDeclarations } from "../reading.js";
import { userFolder } from "./locations.js";

const RANK = { noTool: 3, mode: 2, entry: 1, promptingMode: 0, fallback: -1 } as const;

/** The lists of `permission.yaml` count only in the two modes that prompt. */
const MODES = (
  [
    ["auto", "allow", RANK.mode],
    ["chat", "deny", RANK.mode],
    ["approve", "ask", RANK.promptingMode],
    ["smart_approve", "unknown", RANK.promptingMode],
  ] satisfies [string, Verdict, number][]
).map(([value, effect, rank]) => ({
  values: [value],
  ...(effect === "allow" && { safe: "approve" }),
  means: { effect, rank, form: "mode", scope: EVERY_CALL } as const,
}));

const LISTS = { always_allow: "allow", ask_before: "ask", never_allow: "deny" } as const;

/** The tools of the developer extension, which newer versions name without the extension. */
const DEVELOPER_TOOLS = new Map<string, readonly Scope[]>([
  ["shell", [{ kind: "shell" }]],
  ["text_editor", [{ kind: "read" }, { kind: "write" }]],
  ["write", [{ kind: "write" }]],
  ["edit", [{ kind: "write" }]],
]);

const NO_MODE = builtIn(
  "allow",
  RANK.mode,
  EVERY_CALL,
  "Goose never asks, because no mode is set.",
);

const BUILT_INS = [
  builtIn(
    "unknown",
    RANK.noTool,
    { kind: "fetch" },
    "Goose fetches pages through an extension, so the answer depends on that extension's tool.",
  ),
  builtIn(
    "unknown",
    RANK.fallback,
    EVERY_CALL,
    "Goose is set to a mode whose effect is not known.",
  ),
];

export function goosePolicy(context: PolicyContext): Policy {
  const folder = userFolder(context.env);
  const config = context.file(`${folder}/config.yaml`);
  const mode = config?.document.root?.get("GOOSE_MODE");
  return {
    statements: [
      ...(mode ? statementsIn(config, readMode) : [NO_MODE]),
      ...statementsIn(context.file(`${folder}/permission.yaml`), readPermissions),
      ...BUILT_INS,
    ],
    check: (call) => usualCheck(call, context.place),
  };
}

export function readMode(root: Node): Declaration[] {
  return valueDeclarations(root.get("GOOSE_MODE"), MODES);
}

export function readPermissions(root: Node): WrittenStatement[] {
  return Object.entries(LISTS).flatMap(([key, effect]) =>
    listStatements(entriesOf(root.get("user", key)), effect, RANK.entry, (entry) => {
      const [server = "", ...name] = entry.split("__");
      const mcp: Scope = { kind: "mcp", server, name: name.join("__") };
      const scopes = DEVELOPER_TOOLS.get(entry.replace(/^developer__/, "")) ?? [mcp];
      return scopes.map((scope) => ({ scope }));
    }),
  );
}
