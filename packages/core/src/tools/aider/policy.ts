import type { Node } from "@agent-permissions/document";
import { usualCheck } from "../../policy/call.js";
import type { Declaration } from "../../policy/declaration.js";
import { EVERY_CALL, type Scope } from "../../policy/scope.js";
import { builtIn, type Effect, type Policy } from "../../policy/statement.js";
import { providerEndpoint } from "../endpoints.js";
import { type PolicyContext, statementsIn } from "../policy-context.js";
import { type KnownValue, valueDeclarations } from "../reading.js";

export const CONFIG = ".aider.conf.yml";

const RANK = { mode: 2, builtIn: 1, fallback: 0 } as const;

const inProject = (kind: "read" | "write"): Scope => ({ kind, glob: "**" });

const yesAlways = (effect: Effect, scope: Scope, caveat?: string): KnownValue => ({
  values: ["true", "yes", "on", "1"],
  safe: false,
  means: { effect, scope, form: "mode", rank: RANK.mode, caveat, isSideEffect: effect === "deny" },
});

const YES_ALWAYS = [
  yesAlways("allow", inProject("read")),
  yesAlways(
    "allow",
    inProject("write"),
    "Aider still refuses the shell commands that the model suggests",
  ),
  yesAlways("allow", { kind: "fetch" }),
  yesAlways(
    "deny",
    { kind: "shell" },
    "Aider runs a command only if a person says yes, so with this setting it refuses them all",
  ),
];

const BUILT_INS = [
  builtIn("deny", RANK.builtIn, { kind: "mcp", server: "*", name: "*" }, "Aider has no MCP tools."),
  ...(["read", "write"] as const).map((kind) =>
    builtIn("unknown", RANK.builtIn, { kind }, "Aider asks unless the file was added to the chat."),
  ),
  builtIn(
    "ask",
    RANK.fallback,
    EVERY_CALL,
    "Aider asks before it runs a command or fetches a page.",
  ),
];

/** Aider compares the value as text, in any case. */
export function readConfig(root: Node): Declaration[] {
  const node = root.get("yes-always");
  return [
    ...valueDeclarations(node, YES_ALWAYS, String(node?.value).toLowerCase()),
    ...providerEndpoint("openai", root.get("openai-api-base"), root.get("openai-api-key")),
  ];
}

export function aiderPolicy(context: PolicyContext): Policy {
  const nearest = [CONFIG, `~/${CONFIG}`]
    .map((path) => context.file(path))
    .find((file) => file?.document.root?.get("yes-always"));
  return {
    statements: [...statementsIn(nearest, readConfig), ...BUILT_INS],
    check: (call) => usualCheck(call, context.place),
  };
}
