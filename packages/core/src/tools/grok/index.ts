import { BRACED_VARIABLES, NOT_ENABLED } from "../../mcp/dialect.js";
import { usualCheck } from "../../policy/call.js";
import { EVERY_CALL } from "../../policy/scope.js";
import { builtIn, type Policy } from "../../policy/statement.js";
import { type PolicyContext, statementsIn } from "../policy-context.js";
import { serversAt, type Tool } from "../tool.js";
import { managedFiles, userFiles } from "../user-level.js";
import { configFlaws } from "./flaws.js";
import { CONFIG, grokEntry } from "./grammar.js";
import { RANK, readClaudeSettings, readConfig } from "./settings.js";

const USER = "~/.grok";
const MANAGED = "/etc/grok";
const MANAGED_FILES = ["managed_config.toml", "requirements.toml"];
const CLAUDE_FILES = [
  "~/.claude/settings.json",
  ".claude/settings.json",
  ".claude/settings.local.json",
];

const BUILT_INS = [
  builtIn(
    "allow",
    RANK.builtIn,
    { kind: "read", glob: "**" },
    "Grok reads the project without asking.",
  ),
  builtIn(
    "unknown",
    RANK.fallback,
    { kind: "read" },
    "Whether Grok asks before it reads outside the project is not known.",
  ),
  builtIn("ask", RANK.fallback, EVERY_CALL, "Grok asks when no rule allows a call."),
];

function policy(context: PolicyContext): Policy {
  const configs = [
    ...MANAGED_FILES.map((name) => `${MANAGED}/${name}`),
    `${USER}/config.toml`,
    CONFIG,
  ];
  return {
    statements: [
      ...configs.flatMap((path) => statementsIn(context.file(path), readConfig)),
      ...CLAUDE_FILES.flatMap((path) => statementsIn(context.file(path), readClaudeSettings)),
      ...BUILT_INS,
    ],
    check: (call) => usualCheck(call, context.place),
  };
}

export const grok: Tool = {
  name: "Grok",
  policy,
  programs: [
    {
      names: ["grok"],
      bypassFlags: ["--always-approve"],
      toolLists: (["allow", "deny"] as const).map((effect) => ({
        names: [`--${effect}`],
        effect,
        rank: RANK[effect],
        grammar: grokEntry,
      })),
    },
  ],
  dialect: { variables: BRACED_VARIABLES, off: NOT_ENABLED, sharedFiles: [CONFIG] },
  locations: () => [
    userFiles(USER, ["config.toml"], ".grok/"),
    managedFiles(MANAGED, MANAGED_FILES, CONFIG),
  ],
  files: [
    {
      kind: "settings",
      globs: [CONFIG],
      read: readConfig,
      flaws: configFlaws,
      servers: serversAt("mcp_servers"),
    },
  ],
};
