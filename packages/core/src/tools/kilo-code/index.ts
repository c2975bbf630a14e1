// The old extension is a fork of Roo Code. Kilo 7 is built on OpenCode, and imports the old servers.
import type { Node } from "@agent-permissions/document";
import { quote } from "../../common/plain-text.js";
import type { ServerDialect } from "../../mcp/dialect.js";
import { takesEveryTool } from "../../policy/breadth.js";
import { CONTROLS } from "../opencode/controls.js";
import { type Departures, readAgentFile, readConfig, readEndpoints } from "../opencode/config.js";
import { agentFileFlaws, configFlaws } from "../opencode/flaws.js";
import { invalidValueIn } from "../opencode/layers.js";
import { variantLocations } from "../opencode/locations.js";
import { variantPolicy } from "../opencode/policy.js";
import { OPENCODE_DIALECT, OPENCODE_FILES } from "../opencode/servers.js";
import { type ApprovalLists, readApprovalLists } from "../roo-code/approval-lists.js";
import { ROO_DIALECT } from "../roo-code/index.js";
import { NO_START_PROMPTS, serversAt, type Tool } from "../tool.js";
import { KILO, sparedBy } from "./variant.js";

const DROPPED = {
  standing: "outdated",
  caveat: "Kilo 7 drops this list when it imports the server",
} as const;
const IMPORTED_LISTS: ApprovalLists = { alwaysAllow: DROPPED, autoApprove: DROPPED };
const OLD_LISTS: ApprovalLists = {
  alwaysAllow: { standing: "outdated" },
  autoApprove: { standing: "outdated", caveat: "Kilo Code itself reads only `alwaysAllow`" },
};

const READING: Departures = { keepsEnvPrompt: true, sparedBy };

const sharedFiles = [
  ".kilocode/mcp.json",
  ".kilo/mcp.json",
  ...OPENCODE_FILES,
  "kilo.json",
  "kilo.jsonc",
];
const OLD_DIALECT: ServerDialect = { ...ROO_DIALECT, sharedFiles };
const NEW_DIALECT: ServerDialect = {
  ...OPENCODE_DIALECT,
  sharedFiles,
  environment: () => ({ KILO: "1", OPENCODE: "1", AGENT: "1" }),
};

function rejectionOf(root: Node): string | undefined {
  const invalid = invalidValueIn({ root, file: undefined }, KILO);
  return invalid && `Kilo Code skips this file, since its ${quote(invalid.name)} is not valid`;
}

export const kiloCode: Tool = {
  name: "Kilo Code",
  markers: [".kilo", ".kilocode", ".kilocodeignore"],
  policy: (context) => variantPolicy(KILO, context),
  observed: { version: "7.7.9", kinds: ["shell", "read", "write", "fetch", "mcp"] },
  programs: [{ names: ["kilo", "kilocode", "@kilocode/cli"], bypassFlags: ["--auto"] }],
  dialect: OLD_DIALECT,
  startPrompts: NO_START_PROMPTS,
  locations: (env) => variantLocations(KILO, env),
  controls: CONTROLS,
  files: [
    {
      kind: "mcp",
      globs: [".kilocode/mcp.json"],
      read: (root) =>
        readApprovalLists(root, OLD_LISTS).map((each) =>
          takesEveryTool(each.scope)
            ? { ...each, caveat: "Kilo Code itself takes no wildcard here" }
            : each,
        ),
      servers: serversAt("mcpServers"),
    },
    {
      kind: "mcp",
      globs: [".kilo/mcp.json"],
      read: (root) => readApprovalLists(root, IMPORTED_LISTS),
      servers: serversAt("mcpServers"),
    },
    {
      kind: "settings",
      globs: ["kilo.json", "kilo.jsonc"],
      read: (root) => [...readConfig(root, READING), ...readEndpoints(root)],
      flaws: configFlaws,
      rejection: rejectionOf,
      servers: serversAt("mcp"),
      dialect: NEW_DIALECT,
    },
    {
      kind: "skills",
      globs: [".kilo/{agent,agents}/**/*.md"],
      read: (root, file) => readAgentFile(root, file, READING),
      flaws: agentFileFlaws,
    },
  ],
};
