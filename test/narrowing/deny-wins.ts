// Tools in which a deny outranks an allow wherever it stands.
import fc from "fast-check";
import {
  all,
  type Call,
  type Config,
  fewOf,
  glob,
  hasPrefix,
  listOf,
  type Model,
  oneOf,
  some,
  splitRule,
} from "./calls.js";

const inProject = (path: string) => path.startsWith("./");
const anchored = (path: string) =>
  path.startsWith("//")
    ? path.slice(1)
    : path.startsWith("~")
      ? path
      : `./${path.replace(/^\.?\//, "")}`;

const CLAUDE_ENTRIES = [
  ...[
    "Bash",
    "Bash(*)",
    "Bash(git *)",
    "Bash(rm:*)",
    "Bash(python3 *)",
    "Bash(npm test)",
    "Bash(*:*)",
    "bash",
    "*",
  ],
  ...[
    "Edit",
    "Write",
    "Edit(//**)",
    "Edit(src/**)",
    "Write(src/**)",
    "Write(.env)",
    "Edit(.claude/settings.json)",
  ],
  ...[
    "Read",
    "Read(.env)",
    "WebFetch",
    "WebFetch(domain:example.com)",
    "mcp__db",
    "mcp__db__execute_sql",
    "mcp__*",
  ],
];

function claudeMatches(
  entry: string,
  { type, target }: Call,
  { qwen = false, allowing = true } = {},
) {
  const { name, content = "*" } = splitRule(entry);
  if (name === "*") return !allowing;
  if (name === "mcp__*") return type === "mcp" && (qwen || !allowing);
  if (type === "mcp")
    return [`mcp__${target.replace("/", "__")}`, `mcp__${target.split("/")[0]}`].includes(name);
  if (type === "shell")
    return (
      name === "Bash" &&
      (qwen || content !== "*:*") &&
      glob(qwen && !content.includes("*") ? `${content} *` : content.replace(/:\*$/, " *"), target)
    );
  if (type === "web")
    return name === "WebFetch" && (content === "*" || content === `domain:${target}`);
  const names = type === "read" ? ["Read"] : content === "*" || qwen ? ["Edit", "Write"] : ["Edit"];
  return (
    type !== "aws" && names.includes(name) && (content === "*" || glob(anchored(content), target))
  );
}

function byLists(
  { allow = [], deny = [], ask = [] }: Config,
  mode: string,
  call: Call,
  qwen = false,
) {
  if ([...deny, ...ask].some((entry) => claudeMatches(entry, call, { qwen, allowing: false })))
    return false;
  if (["bypassPermissions", "yolo", "auto"].includes(mode)) return true;
  if (
    ["acceptEdits", "auto-edit"].includes(mode) &&
    call.type === "write" &&
    inProject(call.target)
  )
    return true;
  return allow.some((entry: string) => claudeMatches(entry, call, { qwen }));
}

const lists = {
  allow: listOf(...CLAUDE_ENTRIES),
  deny: fewOf(...CLAUDE_ENTRIES),
  ask: fewOf(...CLAUDE_ENTRIES),
};
const claudeModes = oneOf("default", "bypassPermissions", "acceptEdits", "auto", "plan");
const toolsIn = (list: string | string[] = []) =>
  [list].flat().flatMap((text) => text.match(/(?:\([^)]*\)|[^\s,])+/g) ?? []);

const GEMINI_ENTRIES = [
  "run_shell_command",
  "run_shell_command(git)",
  "run_shell_command(rm)",
  "run_shell_command(python3)",
  "run_shell_command(*)",
  "write_file",
  "write_file(src/**)",
  "web_fetch",
  "read_file",
  "*",
  "mcp_db_*",
  "mcp_db_execute_sql",
];

function geminiMatches(entry: string, { type, target }: Call) {
  const { name, content } = splitRule(entry);
  const tool = {
    shell: "run_shell_command",
    write: "write_file",
    read: "read_file",
    web: "web_fetch",
    mcp: `mcp_${target.replace("/", "_")}`,
    aws: "",
  }[type];
  return (
    glob(name, tool) && (type !== "shell" || content === undefined || hasPrefix(content, target))
  );
}

const CURSOR_TOKENS = [
  "Shell(*)",
  "Shell(git)",
  "Shell(rm)",
  "Shell(python3:*)",
  "Write(**)",
  "Write(/**)",
  "Write(src/**)",
  "Read(.env)",
  "WebFetch(*)",
  "Mcp(*:*)",
  "Mcp(db:*)",
  "Mcp(db:execute_sql)",
];

function cursorMatches(token: string, { type, target }: Call) {
  const { name, content = "" } = splitRule(token);
  if (
    name !==
    { shell: "Shell", write: "Write", read: "Read", web: "WebFetch", mcp: "Mcp", aws: "" }[type]
  )
    return false;
  if (type === "shell") return glob(`${content.split(":")[0]} *`, target);
  if (type === "write" || type === "read")
    return glob(content.startsWith("/") ? content : `./${content}`, target);
  return glob(content.replace(":", "/"), target);
}

const kiroRules = fc.array(
  fc.record(
    {
      capability: oneOf("shell", "shell", "all", "fs_write", "filesystem", "mcp", "web_fetch"),
      effect: oneOf("allow", "allow", "allow", "deny", "ask"),
      match: listOf("*", "git *", "rm *", "python3 *", "**", "src/**", "/**", "db/*"),
      exclude: fewOf("rm *", "git *"),
    },
    { requiredKeys: ["capability", "effect"], noNullPrototype: true },
  ),
  { maxLength: 6 },
);

function kiroRuns({ permissions }: Config, { type, target }: Call) {
  const names = {
    shell: ["shell"],
    write: ["fs_write", "filesystem"],
    read: ["filesystem"],
    web: ["web_fetch"],
    mcp: ["mcp"],
    aws: [],
  }[type];
  const covers = (pattern: string) => glob(pattern, target.replace(/^\.\//, ""));
  const effects = permissions.rules
    .filter(
      ({ capability, match = [], exclude = [] }: Config) =>
        ["all", ...names].includes(capability) &&
        (match.length === 0 || match.some(covers)) &&
        !exclude.some(covers),
    )
    .map(({ effect }: Config) => effect);
  return effects.length > 0 && effects.every((effect: string) => effect === "allow");
}

export const DENY_WINS: Model[] = [
  {
    name: "Claude Code settings",
    path: ".claude/settings.json",
    configs: all({ permissions: some({ ...lists, defaultMode: claudeModes }) }),
    runsUnasked: ({ permissions }, call) =>
      byLists(permissions, permissions.defaultMode ?? "auto", call),
  },
  {
    name: "Claude Code skills",
    path: ".claude/skills/a/SKILL.md",
    configs: all({
      name: oneOf("a"),
      "allowed-tools": fc.oneof(
        lists.allow,
        fc
          .tuple(lists.allow, oneOf(", ", ",", " "))
          .map(([entries, separator]) => entries.join(separator)),
        fc.array(
          fewOf(...CLAUDE_ENTRIES).map((entries) => entries.join(" ")),
          { maxLength: 4 },
        ),
      ),
    }),
    runsUnasked: (config, call) =>
      byLists({ allow: toolsIn(config["allowed-tools"]) }, "default", call),
  },
  {
    name: "Claude Code subagents",
    path: ".claude/agents/a.md",
    configs: all({ tools: oneOf("Bash, Read"), permissionMode: claudeModes }),
    runsUnasked: ({ permissionMode = "bypassPermissions" }, call) =>
      byLists({}, permissionMode, call),
  },
  {
    name: "Qwen Code",
    path: ".qwen/settings.json",
    configs: some({
      permissions: some(lists),
      tools: some({ approvalMode: oneOf("default", "yolo", "auto-edit", "auto") }),
    }),
    runsUnasked: ({ permissions = {}, tools }, call) =>
      byLists(permissions, tools?.approvalMode ?? "auto", call, true),
  },
  {
    name: "Gemini CLI",
    path: ".gemini/settings.json",
    configs: some({
      general: some({ defaultApprovalMode: oneOf("default", "auto_edit", "yolo") }),
      tools: some({
        allowed: listOf(...GEMINI_ENTRIES),
        core: fewOf(...GEMINI_ENTRIES),
        exclude: fewOf(...GEMINI_ENTRIES),
        approvalMode: oneOf("auto_edit"),
      }),
      mcp: some({ allowed: fewOf("db", "wiki") }),
      mcpServers: all({ db: some({ trust: fc.boolean() }) }),
    }),
    runsUnasked({ general, tools = {}, mcp, mcpServers }, call) {
      const { allowed = ["*"], core = [], exclude = [] } = tools;
      if (exclude.some((entry: string) => !entry.includes("(") && geminiMatches(entry, call)))
        return false;
      if (
        (general?.defaultApprovalMode ?? tools.approvalMode) === "auto_edit" &&
        ["write", "web"].includes(call.type)
      )
        return true;
      const servers = [...(mcp?.allowed ?? []), ...(mcpServers?.db.trust ? ["db"] : [])].map(
        (server) => `mcp_${server}_*`,
      );
      return [...allowed, ...core, ...servers].some((entry) => geminiMatches(entry, call));
    },
  },
  {
    name: "Cursor",
    path: ".cursor/cli.json",
    configs: all({
      permissions: all({ allow: listOf(...CURSOR_TOKENS), deny: fewOf(...CURSOR_TOKENS) }),
    }),
    runsUnasked: ({ permissions: { allow, deny } }, call) =>
      !deny.some((token: string) => cursorMatches(token, call)) &&
      (allow?.some((token: string) => cursorMatches(token, call)) ?? true),
  },
  ...[".kiro/agents/a.json", ".kiro/agents/a.md"].map((path) => ({
    name: `Kiro (${path})`,
    path,
    configs: all({ permissions: all({ rules: kiroRules }) }),
    runsUnasked: kiroRuns,
  })),
  {
    name: "Amazon Q",
    path: ".amazonq/cli-agents/a.json",
    configs: all({
      allowedTools: listOf(
        "*",
        "@builtin",
        "execute_bash",
        "fs_*",
        "*_*",
        "fs_read",
        "fs_write",
        "use_aws",
        "@db",
        "@db/execute_sql",
        "@wiki/get_*",
      ),
      toolsSettings: some({
        execute_bash: some({ allowedCommands: fewOf(".*", "git .*", "rm .*", "python3 .*") }),
        fs_write: some({ allowedPaths: fewOf("./**", "~/**", "./src/**") }),
        use_aws: some({ allowedServices: fewOf("s3") }),
      }),
    }),
    runsUnasked({ allowedTools, toolsSettings }, { type, target }) {
      const tool = {
        shell: "execute_bash",
        write: "fs_write",
        read: "fs_read",
        aws: "use_aws",
        web: "",
        mcp: `@${target}`,
      }[type];
      const patterns = allowedTools.map((entry: string) =>
        entry === "@builtin" ? "*" : entry.replace(/^(@\w+)$/, "$1/*"),
      );
      if (
        patterns.some(
          (entry: string) => entry.startsWith("@") === (type === "mcp") && glob(entry, tool),
        )
      )
        return true;
      const [allowlist = []] = Object.values<string[]>(toolsSettings[tool] ?? {});
      return allowlist.some((entry) =>
        type === "shell" ? new RegExp(`^${entry}$`).test(target) : glob(entry, target),
      );
    },
    alsoEdited: /allowedTools|^\s*"[\w@*]+",?(?: \/\/.*)?$/,
  },
  {
    name: "Factory Droid",
    path: ".factory/settings.json",
    configs: some({
      sessionDefaultSettings: some({ autonomyLevel: oneOf("off", "high") }),
      commandAllowlist: listOf("rm", "curl", "git", "ls", "python3"),
      commandDenylist: fewOf("rm", "git"),
    }),
    runsUnasked(
      { sessionDefaultSettings, commandAllowlist = [], commandDenylist = [] },
      { type, target },
    ) {
      const isIn = (list: string[]) =>
        type === "shell" && list.some((prefix) => hasPrefix(prefix, target));
      return (
        !isIn(commandDenylist) &&
        ((sessionDefaultSettings?.autonomyLevel ?? "high") === "high" || isIn(commandAllowlist))
      );
    },
  },
];
