import { endpointVariables } from "../endpoints.js";
import { unreadToolLimit } from "../flaws/keys.js";
import { readHookCommands } from "../hooks.js";
import { NO_START_PROMPTS, serversAt, type Tool } from "../tool.js";
import { CONTROLS } from "./controls.js";
import { settingsFlaws } from "./flaws.js";
import { geminiEntry } from "./grammar.js";
import { locations } from "./locations.js";
import { geminiPolicy } from "./policy.js";
import { readPolicyFile } from "./policy-files.js";
import { RANK } from "./ranks.js";
import { GEMINI_AGENT_DIALECT, GEMINI_DIALECT } from "./servers.js";
import { readExtension, readGeminiSettings, trustedServer } from "./settings.js";

const agentServers = serversAt("mcp_servers");

export const geminiCli: Tool = {
  name: "Gemini CLI",
  markers: [".gemini"],
  policy: geminiPolicy,
  observed: { version: "0.72.0", kinds: ["shell", "read", "write", "fetch", "mcp"] },
  programs: [
    {
      names: ["gemini", "gemini-cli"],
      bypassFlags: ["-y"],
      toolLists: [
        { names: ["--allowed-tools"], effect: "allow", rank: RANK.allowed, grammar: geminiEntry },
      ],
    },
  ],
  dialect: GEMINI_DIALECT,
  startPrompts: NO_START_PROMPTS,
  locations,
  controls: CONTROLS,
  files: [
    {
      kind: "settings",
      globs: [".gemini/settings.json"],
      read: readGeminiSettings,
      flaws: settingsFlaws,
      servers: serversAt("mcpServers"),
    },
    { kind: "settings", globs: [".gemini/settings.json"], read: readHookCommands },
    { kind: "settings", globs: [".gemini/policies/*.toml"], read: readPolicyFile },
    {
      kind: "settings",
      globs: [".gemini/.env"],
      holdsCredentials: true,
      read: (root) => endpointVariables(root, /^(?:GOOGLE|CODE_ASSIST)_/),
    },
    {
      kind: "skills",
      globs: [".gemini/agents/**/*.md"],
      read: (root) => agentServers(root).flatMap(trustedServer),
      flaws: unreadToolLimit("Gemini CLI"),
      servers: agentServers,
      dialect: GEMINI_AGENT_DIALECT,
    },
    {
      kind: "mcp",
      globs: ["gemini-extension.json"],
      read: readExtension,
      servers: serversAt("mcpServers"),
    },
  ],
};
