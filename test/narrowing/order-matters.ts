// Tools in which order, or a fallback to a default, decides.
import fc from "fast-check";
import {
  all,
  type Call,
  type Config,
  fewOf,
  glob,
  hasPrefix,
  listOf,
  mapOf,
  type Model,
  oneOf,
  some,
} from "./calls.js";

const actions = oneOf("allow", "allow", "ask", "deny");
const patterns = mapOf(["*", "git *", "rm *", "python3 *", "src/*", "*.env", "~/**"], actions);
const openCodeBlock = {
  tools: mapOf(["bash", "write", "edit", "webfetch", "*"], fc.boolean()),
  permission: fc.oneof(
    actions,
    mapOf(
      ["*", "bash", "edit", "write", "read", "webfetch", "external_directory"],
      fc.oneof(actions, patterns),
    ),
  ),
};

function openCodeRules({ tools = {}, permission = {} }: Config = {}) {
  const switches = Object.entries(tools).map(([name, on]) => [
    name === "write" ? "edit" : name,
    on ? "allow" : "deny",
  ]);
  const merged = {
    ...Object.fromEntries(switches),
    ...(typeof permission === "string" ? { "*": permission } : permission),
  };
  return Object.entries<Config>(merged).flatMap(([key, value]) =>
    Object.entries(typeof value === "string" ? { "*": value } : value).map(([pattern, action]) => ({
      key,
      pattern,
      action,
    })),
  );
}

function openCodeRuns(config: Config, { type, target }: Call) {
  const builtIn = {
    permission: { "*": "allow", external_directory: "ask", read: { "*.env": "ask" } },
  };
  const rules = [builtIn, config, config.agent?.build].flatMap((block) => openCodeRules(block));
  const allows = (name: string) =>
    rules.findLast(
      ({ key, pattern }) => glob(key, name) && glob(pattern, target.replace(/^\.\//, "")),
    )?.action === "allow";
  const leavesProject = (type === "write" || type === "read") && !target.startsWith("./");
  return (
    allows(
      { shell: "bash", write: "edit", read: "read", web: "webfetch", mcp: "db_x", aws: "x" }[type],
    ) &&
    (!leavesProject || allows("external_directory"))
  );
}

const approvals = fc.oneof(fc.boolean(), fc.constant(true), all({ approve: fc.boolean() }));

function vsCodeRuns(settings: Config, { type, target }: Call) {
  if (
    (settings["chat.tools.global.autoApprove"] ?? true) &&
    settings["chat.permissions.default"] !== "default"
  )
    return true;
  if (type === "web")
    return Object.entries(settings["chat.tools.urls.autoApprove"] ?? {}).some(
      ([host, on]) => on && glob(host, target),
    );
  if (type === "write") {
    const edits = Object.entries({
      "**/*": true,
      "**/.env": false,
      ...settings["chat.tools.edits.autoApprove"],
    });
    return edits.findLast(([pattern]) => glob(pattern, target))?.[1] === true;
  }
  const verdicts = Object.entries<Config>({
    rm: false,
    curl: false,
    ls: true,
    ...settings["chat.tools.terminal.autoApprove"],
  })
    .filter(([key]) =>
      key.startsWith("/") ? new RegExp(key.slice(1, -1)).test(target) : hasPrefix(key, target),
    )
    .map(([, value]) => value.approve ?? value);
  return type === "shell" && verdicts.length > 0 && verdicts.every(Boolean);
}

const zedModes = oneOf("allow", "confirm", "deny");
const zedPatterns = fewOf({ pattern: ".*" }, { pattern: "^git" }, { pattern: "^" });

const mcpLists = all({
  mcpServers: all({
    db: some({
      alwaysAllow: listOf("*", "list_tables", "execute_sql"),
      autoApprove: listOf("*", "execute_sql"),
    }),
  }),
});

const FILESYSTEM = "@modelcontextprotocol/server-filesystem";

export const ORDER_MATTERS: Model[] = [
  ...["opencode.json", "kilo.jsonc"].map((path) => ({
    name: `OpenCode (${path})`,
    path,
    configs: some({ ...openCodeBlock, agent: all({ build: some(openCodeBlock) }) }),
    runsUnasked: openCodeRuns,
    alsoEdited: /"permission"/,
  })),
  {
    name: "OpenCode agents",
    path: ".opencode/agents/a.md",
    configs: some(openCodeBlock),
    runsUnasked: openCodeRuns,
    alsoEdited: /permission/,
  },
  {
    name: "VS Code",
    path: ".vscode/settings.json",
    configs: all({
      "chat.tools.global.autoApprove": fc.boolean(),
      "chat.permissions.default": oneOf("default", "autoApprove"),
      "chat.tools.terminal.autoApprove": mapOf(
        ["/.*/", "rm", "curl", "git", "python3", "sudo", "/^rm\\b/", "*"],
        approvals,
      ),
      "chat.tools.edits.autoApprove": mapOf(
        ["**/*", "**", "**/.env", "**/.vscode/*.json", "./src/**"],
        fc.boolean(),
      ),
      "chat.tools.urls.autoApprove": mapOf(["*", "example.com"], fc.boolean()),
    }),
    runsUnasked: vsCodeRuns,
    alsoEdited: /approve/,
  },
  {
    name: "Zed",
    path: ".zed/settings.json",
    configs: all({
      agent: all({
        tool_permissions: some({
          default: zedModes,
          tools: mapOf(
            ["terminal", "edit_file", "fetch", "mcp:db:execute_sql"],
            some({ default: zedModes, always_allow: zedPatterns, always_deny: zedPatterns }),
          ),
        }),
      }),
    }),
    runsUnasked({ agent: { tool_permissions: permissions } }, { type, target }) {
      const name = {
        shell: "terminal",
        write: "edit_file",
        web: "fetch",
        mcp: `mcp:${target.replace("/", ":")}`,
        read: "",
        aws: "",
      }[type];
      const tool = permissions.tools?.[name] ?? {};
      const matches = (list: Config[] = []) =>
        list.some(({ pattern }) => new RegExp(pattern).test(target));
      return (
        !matches(tool.always_deny) &&
        (matches(tool.always_allow) || (tool.default ?? permissions.default ?? "allow") === "allow")
      );
    },
  },
  {
    name: "Amp",
    path: ".amp/settings.json",
    configs: some({
      "amp.dangerouslyAllowAll": fc.boolean(),
      "amp.permissions": listOf(
        ...["Bash", "*"].flatMap((tool) => ["allow", "reject"].map((action) => ({ tool, action }))),
        { tool: "Bash", action: "allow", matches: { cmd: "git *" } },
      ),
    }),
    runsUnasked(
      { "amp.dangerouslyAllowAll": allowAll, "amp.permissions": rules },
      { type, target },
    ) {
      if (allowAll ?? !rules) return true;
      const rule = rules?.find(
        ({ tool, matches }: Config) =>
          glob(tool, type === "shell" ? "Bash" : type) && glob(matches?.cmd ?? "*", target),
      );
      return rule?.action === "allow";
    },
  },
  {
    name: "Codex",
    path: ".codex/config.toml",
    configs: some({
      sandbox_mode: oneOf("danger-full-access", "workspace-write", "read-only"),
      approval_policy: oneOf("never", "on-request"),
      approvals_reviewer: oneOf("auto_review", "user"),
      sandbox_workspace_write: all({
        network_access: fc.boolean(),
        writable_roots: listOf("/", "~", "/tmp"),
      }),
      mcp_servers: all({
        db: some({
          default_tools_approval_mode: oneOf("approve", "prompt"),
          tools: mapOf(
            ["execute_sql", "list_tables"],
            all({ approval_mode: oneOf("approve", "prompt") }),
          ),
        }),
      }),
    }),
    runsUnasked(config, { type, target }) {
      const {
        sandbox_mode: mode = "danger-full-access",
        sandbox_workspace_write: sandbox,
        mcp_servers: servers,
      } = config;
      if (type === "mcp")
        return (
          (servers?.db.tools?.[target.slice(3)]?.approval_mode ??
            servers?.db.default_tools_approval_mode ??
            "approve") === "approve"
        );
      // A model that reviews requests can let anything out of the sandbox.
      if (
        mode === "danger-full-access" ||
        (config.approvals_reviewer === "auto_review" && config.approval_policy !== "never")
      )
        return true;
      if (type === "web") return mode === "workspace-write" && (sandbox?.network_access ?? true);
      return (
        type !== "write" ||
        (mode === "workspace-write" &&
          [".", ...(sandbox?.writable_roots ?? ["/"])].some(
            (root) => root === "/" || target.startsWith(root),
          ))
      );
    },
  },
  ...[".roo/mcp.json", ".kilocode/mcp.json", ".kiro/settings/mcp.json"].map((path) => ({
    name: `Approval lists (${path})`,
    path,
    configs: mcpLists,
    runsUnasked: ({ mcpServers }: Config, { type, target }: Call) =>
      type === "mcp" &&
      (mcpServers.db[path.includes("kiro") ? "autoApprove" : "alwaysAllow"] ?? []).some(
        (tool: string) => glob(`db/${tool}`, target),
      ),
  })),
  {
    name: "Crush",
    path: "crush.json",
    configs: all({
      permissions: all({
        allowed_tools: listOf(
          "bash",
          "bash:execute",
          "Bash",
          "*",
          "edit",
          "fetch",
          "view",
          "mcp_db_execute_sql",
        ),
      }),
    }),
    runsUnasked: ({ permissions }, { type, target }) =>
      permissions.allowed_tools.some(
        (entry: string) =>
          entry.replace(":execute", "") ===
          {
            shell: "bash",
            write: "edit",
            read: "view",
            web: "fetch",
            mcp: `mcp_${target.replace("/", "_")}`,
            aws: "",
          }[type],
      ),
  },
  {
    name: "Server launches",
    path: ".mcp.json",
    configs: all({
      mcpServers: all({
        files: all({
          command: oneOf("npx"),
          args: listOf("/", "~", "/home", "./src").map((folders) => ["-y", FILESYSTEM, ...folders]),
        }),
        agent: all({
          command: oneOf("claude"),
          args: listOf(
            ["--yolo"],
            ["--permission-mode", "bypassPermissions"],
            ["--model", "x"],
          ).map((options) => options.flat()),
        }),
      }),
    }),
    runsUnasked({ mcpServers: { files, agent } }, { type, target }) {
      if (type === "shell")
        return agent.args.includes("--yolo") || agent.args.includes("bypassPermissions");
      // The project lies in the home folder. With no folder, the client may offer any.
      const absolute = (path: string) =>
        path.replace(/^\./, "~/project").replace(/^~/, "/home/user");
      const folders: string[] = files.args.slice(2);
      return (
        type === "write" &&
        (folders.length === 0 ||
          folders.some((folder) => absolute(target).startsWith(absolute(folder))))
      );
    },
    alsoEdited: /--permission-mode/,
  },
];
