// Where the forms in the tables of the rule pages are written. A form takes the place of the `…`.
const CLAUDE = ".claude/settings.json";
const CODEX = ".codex/config.toml";
const GEMINI = ".gemini/settings.json";
const QWEN = ".qwen/settings.json";
const VS_CODE = ".vscode/settings.json";
const WORKFLOW = ".github/workflows/agent.yml";

type Frame = readonly [path: string, text: string];

const ALLOW_LIST = '{ "permissions": { "allow": ["…"] } }';
const SERVER = '{ "mcpServers": { "db": { "command": "db-server", … } } }';
const FRONT_MATTER = "---\nname: helper\ndescription: Helps.\n…\n---\n";

const zed = (permissions: string): Frame => [
  ".zed/settings.json",
  `{ "agent": { "tool_permissions": ${permissions} } }`,
];

const step = (action: string) => `on: issues
permissions: {}
jobs:
  triage:
    runs-on: ubuntu-latest
    steps:
      - uses: ${action}@v1
        with:
          prompt: Summarise the issue.
          …
`;

const openCode = (path: string): Frame[] => [
  [path, "{ … }"],
  [path, '{ "permission": { … } }'],
  ...["bash", "read"].map((key): Frame => [
    path,
    `{ "permission": { "${key}": { "*": "ask", … } } }`,
  ]),
];

const kiroOrAmazonQ = (path: string): Frame[] => [
  [path, '{ "allowedTools": ["…"] }'],
  [path, '{ "toolsSettings": { "execute_bash": { "allowedCommands": ["…"] } } }'],
  [path, '{ "toolsSettings": { "fs_write": { "allowedPaths": ["…"] } } }'],
];

const kiroRule = (rest: string): Frame => [
  ".kiro/agents/dev.json",
  `{ "permissions": { "rules": [{ ${rest}, "effect": "allow" }] } }`,
];

/** By the name in a table's first column. */
export const FRAMES: Record<string, readonly Frame[] | undefined> = {
  "Claude Code": [[CLAUDE, ALLOW_LIST]],
  "Claude Code subagents": [[".claude/agents/helper.md", FRONT_MATTER]],
  "A subagent in a Claude Code plugin": [["plugins/tidy/agents/helper.md", FRONT_MATTER]],
  Codex: [
    [CODEX, "…"],
    [CODEX, '[mcp_servers.db]\ncommand = "db-server"\n…'],
    [CODEX, '[mcp_servers.db]\ncommand = "db-server"\n[mcp_servers.db.tools.execute_sql]\n…'],
    [CODEX, 'default_permissions = "dev"\n[permissions.dev.filesystem]\n…'],
  ],
  "Codex permission profiles": [
    [CODEX, "…"],
    [CODEX, 'default_permissions = "dev"\n[permissions.dev.network]\n…'],
  ],
  "Gemini CLI": [
    [GEMINI, '{ "general": { … } }'],
    [GEMINI, '{ "tools": { … } }'],
    [GEMINI, '{ "tools": { "allowed": ["…"] } }'],
    [GEMINI, '{ "context": { "includeDirectories": ["…"] } }'],
    [GEMINI, SERVER],
  ],
  "Qwen Code": [
    [QWEN, '{ "tools": { … } }'],
    [QWEN, ALLOW_LIST],
    [QWEN, SERVER],
  ],
  OpenCode: openCode("opencode.json"),
  "Kilo Code": openCode("kilo.json"),
  "VS Code": [
    [VS_CODE, "{ … }"],
    [VS_CODE, '{ "chat.tools.terminal.autoApprove": { … } }'],
    [VS_CODE, '{ "chat.tools.edits.autoApprove": { … } }'],
    [VS_CODE, '{ "chat.tools.urls.autoApprove": { … } }'],
  ],
  Zed: [
    zed("{ … }"),
    ...["terminal", "edit_file", "fetch", "mcp:db:execute_sql"].map((tool) =>
      zed(`{ "tools": { "${tool}": { … } } }`),
    ),
  ],
  Cursor: [
    [".cursor/cli.json", "{ … }"],
    [".cursor/cli.json", ALLOW_LIST],
  ],
  Kiro: [
    ...kiroOrAmazonQ(".kiro/agents/dev.json"),
    kiroRule("…"),
    ...["shell", "mcp"].map((capability) => kiroRule(`"capability": "${capability}", …`)),
  ],
  "Amazon Q": kiroOrAmazonQ(".amazonq/cli-agents/dev.json"),
  Amp: [
    [".amp/settings.json", "{ … }"],
    [".amp/settings.json", '{ "amp.permissions": […] }'],
  ],
  Crush: [["crush.json", '{ "permissions": { "allowed_tools": ["…"] } }']],
  "Factory Droid": [
    [".factory/settings.json", '{ "sessionDefaultSettings": { … } }'],
    [".factory/settings.json", '{ "commandAllowlist": ["…"] }'],
  ],
  "A hook": [
    [CLAUDE, '{ "hooks": { "Stop": [{ "hooks": [{ "type": "command", "command": "…" }] }] } }'],
  ],
  "A server that starts Codex": [
    [".mcp.json", '{ "mcpServers": { "codex": { "command": "codex … mcp-server" } } }'],
  ],
  "A server in a container": [
    [
      ".mcp.json",
      '{ "mcpServers": { "files": { "command": "docker run -i … mcp/filesystem /data" } } }',
    ],
  ],
  "A workflow": [[WORKFLOW, step("anthropics/claude-code-action")]],
  "`openai/codex-action`": [[WORKFLOW, step("openai/codex-action")]],
};

/** The text of a frame with a form in it. Between quotes, the form is escaped. */
export function filled([, text]: Frame, form: string) {
  return text.replace(/"…"|…/, (slot) => (slot === "…" ? form : JSON.stringify(form)));
}
