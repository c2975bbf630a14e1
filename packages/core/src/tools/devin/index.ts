import { BRACED_VARIABLES, DISABLED } from "../../mcp/dialect.js";
import { checkThrough, usualCheck } from "../../policy/call.js";
import { EVERY_CALL } from "../../policy/scope.js";
import { builtIn, type Policy } from "../../policy/statement.js";
import { type PolicyContext, statementsIn } from "../policy-context.js";
import { serversAt, type Tool } from "../tool.js";
import { configHome, type Environment, userFiles } from "../user-level.js";
import { settingsFlaws } from "./flaws.js";
import { LOCAL_FILE, SHARED_FILE } from "./grammar.js";
import { RANK, readSettings, sharedRestrictions } from "./settings.js";

const SERVERS_FILE = ".devin/mcp_config.json";

const BUILT_INS = [
  builtIn(
    "allow",
    RANK.builtIn,
    { kind: "read", glob: "**" },
    "Devin reads the project without asking.",
  ),
  builtIn("ask", RANK.fallback, EVERY_CALL, "Devin asks when no entry allows a call."),
];

function userFolder(env: Environment): string {
  return `${configHome(env)}/devin`;
}

function policy(context: PolicyContext): Policy {
  const { env, place } = context;
  const files = [`${userFolder(env)}/config.json`, SHARED_FILE, LOCAL_FILE];
  return {
    statements: [
      ...files.flatMap((path) => statementsIn(context.file(path), readSettings)),
      ...BUILT_INS,
    ],
    check: (call) =>
      call.kind === "write"
        ? checkThrough(["write", "edit"], call, place)
        : usualCheck(call, place),
  };
}

export const devin: Tool = {
  name: "Devin",
  policy,
  dialect: { variables: BRACED_VARIABLES, off: DISABLED, sharedFiles: [SHARED_FILE, SERVERS_FILE] },
  locations: (env) => [userFiles(userFolder(env), ["config.json", "mcp_config.json"], ".devin/")],
  files: [
    {
      kind: "settings",
      globs: [SHARED_FILE, LOCAL_FILE],
      read: readSettings,
      flaws: settingsFlaws,
      beside: sharedRestrictions,
      servers: serversAt("mcpServers"),
    },
    { kind: "mcp", globs: [SERVERS_FILE], servers: serversAt("mcpServers") },
  ],
};
