// A fork of Gemini CLI whose rules look like Claude Code's, and match differently from both.
import type { ServerDialect } from "../../mcp/dialect.js";
import { unreadToolLimit } from "../flaws/keys.js";
import { CONTROLS } from "../gemini-cli/controls.js";
import { denialsIn, GEMINI_DIALECT } from "../gemini-cli/servers.js";
import { readHookCommands } from "../hooks.js";
import { serversAt, SKILL_FILE, type Tool } from "../tool.js";
import { readEndpoints, readVariables } from "./endpoints.js";
import { rejectionOf, settingsFlaws } from "./flaws.js";
import { qwenEntry } from "./grammar.js";
import { locations } from "./locations.js";
import { qwenPolicy } from "./policy.js";
import { RANK } from "./ranks.js";
import { readQwenSettings, readSubagent } from "./settings.js";
import { readSkill } from "./skills.js";

const DIALECT: ServerDialect = {
  ...GEMINI_DIALECT,
  environment: () => ({}),
  sharedFiles: [".mcp.json", ".qwen/settings.json"],
  settings: {
    path: ".qwen/settings.json",
    statements: (root) => denialsIn(root, readQwenSettings),
  },
};

export const qwenCode: Tool = {
  name: "Qwen Code",
  markers: [".qwen"],
  policy: qwenPolicy,
  observed: { version: "0.24.4", kinds: ["shell", "read", "write", "fetch", "mcp"] },
  programs: [
    {
      names: ["qwen", "qwen-code"],
      bypassFlags: ["-y"],
      toolLists: [
        { names: ["--allowed-tools"], effect: "allow", rank: RANK.allow, grammar: qwenEntry },
      ],
    },
  ],
  dialect: DIALECT,
  startPrompts: { hook: () => "none", server: () => "once" },
  locations,
  controls: CONTROLS,
  files: [
    {
      kind: "settings",
      globs: [".qwen/settings.json"],
      read: (root) => [...readQwenSettings(root), ...readEndpoints(root)],
      flaws: settingsFlaws,
      rejection: (_, file) => rejectionOf(file),
      servers: serversAt("mcpServers"),
    },
    { kind: "settings", globs: [".qwen/settings.json"], read: readHookCommands },
    { kind: "settings", globs: [".qwen/.env"], holdsCredentials: true, read: readVariables },
    {
      kind: "skills",
      globs: [`.qwen/skills/**/${SKILL_FILE}`, `.agents/skills/**/${SKILL_FILE}`],
      read: readSkill,
    },
    {
      kind: "skills",
      globs: [".qwen/agents/**/*.md"],
      read: readSubagent,
      flaws: unreadToolLimit("Qwen Code"),
    },
    { kind: "mcp", globs: [".mcp.json", "qwen-extension.json"], servers: serversAt("mcpServers") },
  ],
};
