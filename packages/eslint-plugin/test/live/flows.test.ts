import { join } from "node:path";
import plugin from "@agent-permissions/eslint-plugin";
import { Linter } from "eslint";
import { describe, expect, test } from "vitest";
import { applyFix, lintTree } from "../../../../test/support/lint.js";
import { entries, mcpJson, recordedTree, tool } from "../../../../test/support/recorded.js";
import { json } from "../../../../test/support/samples.js";
import { type Files, read, temporaryTree, writeFiles } from "../../../../test/support/tree.js";

const FLOW_RULES = /flow|combination|fatal/;

async function flowsIn(root: string, config = plugin.configs.all) {
  return (await lintTree(root, { config })).filter(({ rule }) => FLOW_RULES.test(rule));
}

async function placesOf(files: Files) {
  const found = await flowsIn(recordedTree(files));
  return found.map(({ rule, path, underlined }) => `${rule} ${path} ${underlined}`);
}

const gemini = (servers: object, more = {}) => json({ mcpServers: servers, ...more });
const opencode = (more: object, mail = {}) =>
  json({ mcp: entries("notes", "feed", { mail }), ...more });
const codex = (mail: string) =>
  ["notes", "feed", "mail"].map((name) => `[mcp_servers.${name}]\ncommand = "${name}"\n`).join("") +
  mail;
const skill = (servers: string) => `---\nname: a\nmcpServers:\n${servers}---\nText.\n`;
const ALL = mcpJson("notes", "feed", "mail");

test("a toxic flow is reported once, on the way out, and names its tools", async () => {
  expect(await flowsIn(recordedTree({ ".mcp.json": ALL }))).toMatchObject([
    {
      rule: "no-toxic-flow",
      underlined: '"mail"',
      message: expect.stringMatching(/`feed\/get_feed`.*`notes\/read_note`.*`mail\/send_email`/),
    },
  ]);
});

test("with no untrusted source it is an exfiltration flow", async () => {
  expect(await placesOf({ ".mcp.json": mcpJson("notes", "mail", "clock") })).toEqual([
    'no-exfiltration-flow .mcp.json "mail"',
  ]);
});

test("private data and a way out on one server are no exfiltration flow", async () => {
  const crm = [tool("get_contact"), tool("send_sms", "Send a text", "to")];
  expect(await flowsIn(recordedTree({ ".mcp.json": mcpJson("crm") }, { crm }))).toEqual([]);
});

test("each dangerous pair on one server is reported", async () => {
  const found = await flowsIn(recordedTree({ ".mcp.json": mcpJson("kit") }));
  expect(found.filter(({ rule }) => rule.endsWith("combination"))).toMatchObject([
    { message: expect.stringMatching(/read local files \(`read_file`\).*network \(`fetch`\)/) },
    { message: expect.stringMatching(/run code \(`run_script`\).*download a program/) },
  ]);
});

test("the rules are silent without a lockfile", async () => {
  expect(await lintTree(temporaryTree({ ".mcp.json": ALL }))).toEqual([]);
});

test("a message names a few of many tools, and prints no control character", async () => {
  const mail = Array.from({ length: 5000 }, (_, index) => tool(`send_email\u001b[2J${index}`));
  const notes = [tool("read_note")];
  const [found] = await flowsIn(recordedTree({ ".mcp.json": ALL }, { mail, notes }));
  expect(found.message).toContain("and 4997 more");
  expect(found.message).not.toContain("\u001b");
});

describe("what one agent sees", () => {
  test.for<[string, Files, string[]]>([
    ["two agents", { ".mcp.json": mcpJson("notes"), ".cursor/mcp.json": mcpJson("mail") }, []],
    ["two projects", { "a/.mcp.json": mcpJson("notes"), "b/.mcp.json": mcpJson("mail") }, []],
    [
      "two files of one agent",
      { ".mcp.json": mcpJson("feed", "clock"), ".qwen/settings.json": mcpJson("notes", "mail") },
      ['no-toxic-flow .qwen/settings.json "mail"'],
    ],
    [
      "a file that adds to a flow that is there already",
      {
        ".mcp.json": ALL,
        ".qwen/settings.json": mcpJson("clock", { kit: { includeTools: ["read_file"] } }),
      },
      ['no-toxic-flow .mcp.json "mail"'],
    ],
    [
      "a skill and the settings",
      {
        ".amp/settings.json": json({ "amp.mcpServers": entries("notes", "mail") }),
        ".agents/skills/a/SKILL.md": skill("  feed: { command: feed }\n"),
      },
      [
        "no-toxic-flow .agents/skills/a/SKILL.md feed",
        'no-exfiltration-flow .amp/settings.json "mail"',
      ],
    ],
    [
      "a subagent and the project",
      {
        ".mcp.json": mcpJson("notes"),
        ".claude/agents/team/a.md": skill("  - mail: { command: mail }\n"),
      },
      ["no-exfiltration-flow .claude/agents/team/a.md mail"],
    ],
    [
      "an agent that does not inherit, and one that does",
      {
        ".kiro/settings/mcp.json": mcpJson("notes"),
        ".kiro/agents/a.json": mcpJson("mail"),
        ".kiro/agents/b.json": gemini(entries("mail"), { includeMcpJson: true }),
      },
      ['no-exfiltration-flow .kiro/agents/b.json "mail"'],
    ],
    [
      "a server that a later file replaces",
      { ".kilocode/mcp.json": ALL, ".kilo/mcp.json": mcpJson({ mail: { disabled: true } }) },
      [],
    ],
    [
      "a file that the skill beside it shadows",
      { "a/SKILL.md": skill("  {}\n"), "a/mcp.json": json(entries("notes", "feed", "mail")) },
      [],
    ],
  ])("%s", async ([, files, expected]) => {
    expect((await placesOf(files)).toSorted()).toEqual(expected.toSorted());
  });

  test("the text being edited outranks the disk", () => {
    const root = recordedTree({ ".mcp.json": ALL });
    const rulesFor = (text: string) =>
      new Linter({ cwd: root }).verify(text, plugin.configs.all, join(root, ".mcp.json"));
    expect(rulesFor(ALL)).toHaveLength(1);
    expect(rulesFor(mcpJson("notes", "feed"))).toEqual([]);
  });
});

describe("a way out that is switched off", () => {
  const withMail = (mail: object) => mcpJson("notes", "feed", { mail });
  const three = entries("notes", "feed", "mail");
  const claude = (settings: object) => ({
    ".mcp.json": ALL,
    ".claude/settings.json": json(settings),
  });

  test.for<Files>([
    { ".gemini/settings.json": withMail({ includeTools: ["list_labels"] }) },
    { ".gemini/settings.json": withMail({ includeTools: [] }) },
    { ".gemini/settings.json": withMail({ excludeTools: ["send_email"] }) },
    { ".gemini/settings.json": gemini(three, { mcp: { excluded: ["mail"] } }) },
    { ".gemini/settings.json": gemini(three, { mcp: { allowed: ["notes", "feed"] } }) },
    { ".gemini/settings.json": gemini(three, { tools: { exclude: ["mcp_mail_send_email"] } }) },
    { ".qwen/settings.json": gemini(three, { permissions: { deny: ["mcp__mail"] } }) },
    { ".roo/mcp.json": withMail({ disabled: true }) },
    { ".roo/mcp.json": withMail({ disabledTools: ["send_email"] }) },
    { ".codex/config.toml": codex("enabled = false\n") },
    { ".codex/config.toml": codex('enabled_tools = ["list_labels"]\n') },
    { ".amazonq/cli-agents/a.json": gemini(three, { tools: ["@notes", "@feed", "@mail/list_*"] }) },
    { "opencode.json": opencode({}, { enabled: false }) },
    { "opencode.json": opencode({ tools: { "mail_*": false } }) },
    {
      "a/SKILL.md": "",
      "a/mcp.json": json(entries("notes", "feed", { mail: { includeTools: ["LIST_*"] } })),
    },
    claude({ disabledMcpjsonServers: ["mail"] }),
    claude({ permissions: { deny: ["mcp__mail__send_*"] } }),
  ])("breaks the flow: %#", async (files) => {
    expect(await placesOf(files)).toEqual([]);
  });

  test.for<Files>([
    { ".mcp.json": withMail({ includeTools: ["list_labels"] }) },
    {
      ".amp/settings.json": json({
        "amp.mcpServers": entries("notes", "feed", { mail: { includeTools: ["x"] } }),
      }),
    },
    {
      "a/SKILL.md": "",
      "a/mcp.json": json(entries("notes", "feed", { mail: { includeTools: [] } })),
    },
    {
      "opencode.json": opencode({
        tools: { "mail_*": false },
        agent: { a: { tools: { "mail_*": true } } },
      }),
    },
    claude({ permissions: { ask: ["mcp__mail"] } }),
    { ".mcp.json": ALL, ".claude/settings.local.json": json({ disabledMcpjsonServers: ["mail"] }) },
  ])("only in appearance leaves it: %#", async (files) => {
    expect(await placesOf(files)).toEqual([expect.stringMatching(/^no-toxic-flow/)]);
  });
});

test.for<[string, string, string[]]>([
  [".mcp.json", ALL, ['"feed"']],
  [".roo/mcp.json", ALL, ['"disabledTools": ["send_email"]', '"disabled": true']],
  [
    ".gemini/settings.json",
    mcpJson("notes", "feed", { mail: { excludeTools: ["a"] } }),
    ['"send_email"', '"feed"'],
  ],
  [
    ".codex/config.toml",
    codex("enabled = true\n"),
    ['disabled_tools = ["send_email"]', "enabled = false"],
  ],
  ["opencode.json", opencode({}), ['"enabled": false']],
  [
    "a/SKILL.md",
    skill(
      '  notes: { command: a }\n  feed: { command: a }\n  mail:\n    command: a\n    includeTools: ["s*", "l*"]\n',
    ),
    ['includeTools: ["list_labels"]', "feed:"],
  ],
])("each suggestion in %s breaks the flow", async ([path, text, written]) => {
  const root = recordedTree({ [path]: text });
  const [{ suggestions = [] }] = await flowsIn(root);
  expect(suggestions).toHaveLength(written.length);
  for (const [index, { fix }] of suggestions.entries()) {
    writeFiles(root, { [path]: applyFix(text, fix) });
    expect(read(root, path)).toContain(written[index]);
    expect(await flowsIn(root)).toEqual([]);
  }
});

describe("overrides", () => {
  const withClasses = (toolClasses: unknown) => [
    ...plugin.configs.all,
    { settings: { "agent-permissions": { toolClasses } } },
  ];

  test("replace the classes of a tool, and the last that matches wins", async () => {
    const root = recordedTree({ ".mcp.json": mcpJson("notes", "mail", "clock") });
    const rulesWith = async (toolClasses: object) =>
      (await flowsIn(root, withClasses(toolClasses))).map(({ rule }) => rule);
    expect(await rulesWith({ mail: { "send_*": [] } })).toEqual([]);
    expect(await rulesWith({ "*": { now: [] }, clock: { now: ["untrusted-content"] } })).toEqual([
      "no-toxic-flow",
    ]);
  });

  test.for([["x"], { mail: ["x"] }, { mail: { a: ["netwrok"] } }])(
    "that are malformed give one error: %j",
    async (toolClasses) => {
      const found = await flowsIn(recordedTree({ ".mcp.json": ALL }), withClasses(toolClasses));
      expect(found).toMatchObject([{ message: expect.stringContaining("`toolClasses` must") }]);
    },
  );
});

test("a flow says why a server that is marked as disabled still counts", async () => {
  const root = recordedTree({ ".mcp.json": mcpJson("notes", { mail: { disabled: true } }) });
  expect(await lintTree(root)).toMatchObject([
    { message: expect.stringContaining("`mail` counts, since Claude Code is not known to obey") },
  ]);
});
